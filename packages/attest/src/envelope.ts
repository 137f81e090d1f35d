// DSSE 1.0.2: https://github.com/secure-systems-lab/dsse/blob/master/protocol.md
import { createPublicKey, sign, verify } from 'node:crypto';
import { sha256 } from '@gatebench/base';
import * as z from 'zod';
import type { Key } from './keys.js';

export const envelopeSchema = z.object({
  payload: z.string(),
  payloadType: z.string(),
  signatures: z.array(z.object({ keyid: z.string().optional(), sig: z.string() })).max(100),
});

export type Envelope = z.output<typeof envelopeSchema>;

function signedBytes(type: string, body: Buffer): Buffer {
  return Buffer.concat([Buffer.from(`DSSEv1 ${Buffer.byteLength(type)} ${type} ${body.length} `), body]);
}

/** ECDSA signatures are written in DER, as OpenSSL, Sigstore and in-toto's libraries read them. */
export function signEnvelope(payloadType: string, body: Buffer, { object, hash }: Key): Envelope {
  const keyid = sha256(createPublicKey(object).export({ type: 'spki', format: 'der' }));
  const sig = sign(hash, signedBytes(payloadType, body), object).toString('base64');
  return { payloadType, payload: body.toString('base64'), signatures: [{ keyid, sig }] };
}

/** The very bytes that this key signed, or undefined if it signed none. */
export function openEnvelope(
  { payload, payloadType, signatures }: Envelope,
  { object, hash }: Key,
): Buffer | undefined {
  const body = Buffer.from(payload, 'base64');
  const signed = signedBytes(payloadType, body);
  const isSigned = signatures.some(({ sig }) =>
    (['der', 'ieee-p1363'] as const).some((dsaEncoding) => {
      try {
        return verify(hash, signed, { key: object, dsaEncoding }, Buffer.from(sig, 'base64'));
      } catch {
        // A signature of the wrong length for this encoding.
        return false;
      }
    }),
  );
  return isSigned ? body : undefined;
}
