import { createPrivateKey, createPublicKey, type KeyObject } from 'node:crypto';
import { decodeText, readIfPresent, UserError } from '@gatebench/base';

const MAX_KEY_BYTES = 2 ** 20;
const CURVE_HASHES: Record<string, string> = {
  prime256v1: 'sha256',
  secp384r1: 'sha384',
  secp521r1: 'sha512',
};
const MAKE_KEY =
  'openssl genpkey -algorithm ed25519 -out key.pem; openssl pkey -in key.pem -pubout -out key.pub';

export interface Key {
  object: KeyObject;
  /** Null for Ed25519, which hashes by itself. */
  hash: string | null;
}

function whyUnreadable(text: string, use: 'sign' | 'verify'): string {
  if (text.includes('ENCRYPTED')) return 'is protected by a passphrase';
  if (/OPENSSH|^ssh-/.test(text)) return 'is in OpenSSH’s format';
  return use === 'sign' && text.includes('PUBLIC KEY')
    ? 'is a public key, which cannot sign'
    : 'is not a key in PEM';
}

/** An Ed25519 or ECDSA key from a PEM file. */
export function readKey(path: string, shownAs: string, use: 'sign' | 'verify'): Key {
  const refuse = (problem: string) =>
    new UserError(problem, {
      path: shownAs,
      fix: `use an Ed25519 or ECDSA key in plain PEM; to make a pair: ${MAKE_KEY}`,
    });
  const bytes = readIfPresent(path, { maxBytes: MAX_KEY_BYTES, shownAs });
  if (!bytes) throw refuse('does not exist');
  const pem = decodeText(bytes)
    .replace(/[\r\n]\s*/g, '\n')
    .trimStart();
  let object: KeyObject;
  try {
    // With no passphrase at all, OpenSSL would ask for one on the terminal.
    object = use === 'sign' ? createPrivateKey({ key: pem, passphrase: '' }) : createPublicKey(pem);
  } catch {
    throw refuse(whyUnreadable(pem, use));
  }
  const curve = object.asymmetricKeyDetails?.namedCurve;
  const hash = object.asymmetricKeyType === 'ed25519' ? null : CURVE_HASHES[curve ?? ''];
  if (hash === undefined) throw refuse(`is a key of the type ${curve ?? object.asymmetricKeyType}`);
  return { object, hash };
}
