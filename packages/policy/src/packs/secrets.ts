import type { Finding } from '@gatebench/base';
import type { Trigger } from './locate.js';
import { isPlaceholder, looksRandom } from './placeholder.js';
import { TOKEN_FORMATS, type TokenFormat } from './tokens.js';

/** The secret is the pattern's first group, which ends where the match ends. */
export interface SecretRule extends Trigger {
  name: string;
  what: string;
  severity: Finding['severity'];
  isReal(secret: string, match: RegExpExecArray): boolean;
}

const isNotPlaceholder = (secret: string) => !isPlaceholder(secret);
const isRandom = (secret: string) => !isPlaceholder(secret) && looksRandom(secret);

/** A token may follow an escape such as `\n` or `%3D`, but is no part of a longer word. */
const TOKEN_START = String.raw`(?:(?<![A-Za-z0-9])|(?<=\\[nrt]|%[0-9A-F]{2}))`;
/** What may stand between a setting's name and its value: `=`, `": "`, `'] = '`, ` := `, `: str = `, `>`. */
const ASSIGNED = String.raw`\\?["']?\]?[ \t]{0,24}(?::[ \t]?[Ss]tr(?:ing)?[ \t]?=|:=|=>|[:=>])[ \t]{0,24}\\?["'\x60]?`;

function fromFormat([name, what, prefixes, body]: TokenFormat): SecretRule {
  const keywords = prefixes.split(' ');
  const prefix = keywords.join('|').replace(/[.$]/g, '\\$&');
  const source = `${TOKEN_START}(?:${prefix})(${body.source})(?![A-Za-z0-9])`;
  return { name, what, severity: 'fatal', keywords, source, flags: '', isReal: isNotPlaceholder };
}

/** `␣` in the pattern stands for {@link ASSIGNED}. */
function rule(
  name: string,
  what: string,
  keywords: string[],
  { source, flags }: RegExp,
  { isReal = isRandom, severity = 'fatal' }: Partial<Pick<SecretRule, 'isReal' | 'severity'>> = {},
): SecretRule {
  return { name, what, severity, keywords, source: source.replace(/␣|\\u2423/, ASSIGNED), flags, isReal };
}

/** A password that says what it is, or that a template or a shell will fill in. */
const UNSET_PASSWORD =
  /^[$%:@*#]|[{}<>[\]()]|\*\*|\.\.\.|…|p[a@4]ss|pwd|secret|token|^(?:my|the|some|test)?[-_]?(?:key|pw|api[-_]?key|x-oauth-basic)$/i;
const TOY_PASSWORD =
  /^(?:foo|bar|baz|qux|abc|test|user|admin|root|guest|postgres|mysql|tiger|hunter|pw|key)+(?:[^a-z].{0,4})?$/i;
const TOY_HOST =
  /^[^.]*$|^[\d.]+$|(?:^|\.)(?:example|test|invalid|local(?:host)?|(?:my|some)?(?:host|domain|server|proxy|site)|foo|bar)(?:\.|$)/i;

/** A strong password counts anywhere; a weak one only beside a host that could be real. */
function isRealPassword(password: string, match: RegExpExecArray): boolean {
  const host = /^@([\w.-]*)/.exec(match.input.substr(match.index + match[0].length, 256))?.[1] ?? '';
  const plain = password.replace(/%[0-9A-F]{2}/gi, '!');
  if (plain.length < 6 || isPlaceholder(plain) || TOY_PASSWORD.test(plain)) return false;
  if (UNSET_PASSWORD.test(plain) || match[0] === `://${password}:${password}`) return false;
  const isStrong = plain.length >= 10 && /\d|[a-z][A-Z]/.test(plain) && looksRandom(plain);
  return isStrong || (!TOY_HOST.test(host) && /[a-z]/i.test(plain) && /\d/.test(plain));
}

/**
 * A manual shows how a key begins, and then breaks off. No whole key is under 64 characters, and one that begins
 * with `MII` is a long one whose first three lines are its public part.
 */
function isExcerpt(body: string, match: RegExpExecArray): boolean {
  const start = match.index + match[0].length - body.length;
  const length = match.input.substr(start, 256).search(/-----END|\.\.\.|…/);
  return length !== -1 && length < (body.startsWith('MII') ? 200 : 64);
}

export function secretRules(): SecretRule[] {
  return [
    ...TOKEN_FORMATS.map(fromFormat),
    rule(
      'aws-secret-key',
      'an AWS secret access key',
      ['secret'],
      /(?:(?<=aws[_.-]?)secret(?:[_.-]?key)?|secret[_ .-]?access[_ .-]?key)␣([a-z0-9+/]{40})(?![\w+/=])/i,
    ),
    rule(
      'azure-key',
      'an Azure account key',
      ['AccountKey=', 'SharedAccessKey='],
      /(?:Account|SharedAccess)Key=([A-Za-z0-9+/]{86}==|[A-Za-z0-9+/]{43}=)/,
    ),
    rule(
      'azure-client-secret',
      'a Microsoft Entra client secret',
      ['7Q~', '8Q~'],
      /(?<=(?<![\w~.-])[\w~.-]{3})[78]Q~([\w~.-]{31,34})(?![\w~])/,
    ),
    rule('terraform-token', 'a Terraform Cloud token', ['.atlasv1.'], /(?<=\w{14})\.atlasv1\.([\w-]{60,90})/),
    rule(
      'telegram-token',
      'a Telegram bot token',
      [':AA'],
      /(?<=(?:\b|bot)\d{8,10}):AA([\w-]{32,33})(?![\w-])/,
    ),
    rule(
      'private-key',
      'a private key',
      ['PRIVATE KEY'],
      /(?<=BEGIN [A-Z0-9 ]{0,24})PRIVATE KEY(?: BLOCK)?-----(?:(?!-----)[\s\S]){0,200}?(?<![A-Za-z0-9+/])([A-Za-z0-9+/]{32,8192}(?:(?:\\[nr]|[\s"',\\]){1,40}[A-Za-z0-9+/=]{1,80}){0,200})/,
      { isReal: (body, match) => isRandom(body.slice(0, 64)) && !isExcerpt(body, match) },
    ),
    rule(
      'private-key',
      'a private key',
      ['Private-Lines:'],
      /Private-Lines: \d{1,3}((?:\r?\n[A-Za-z0-9+/=]{4,64}(?![\w-])){1,100})/,
    ),
    rule(
      'url-password',
      'a password in a URL',
      ['://'],
      /(?<=[a-z0-9]):\/\/[^\s:/?#"'`<>\\]{0,100}:([^\s/?#"'`\\]{3,200})(?=@[\w[$])/i,
      { isReal: isRealPassword },
    ),
    rule(
      'jwt',
      'what may be a signed JSON Web Token',
      ['eyJ'],
      /(?<![\w-])eyJ([\w-]{10,2048}\.eyJ[\w-]{10,8192}\.[\w-]{20,1400})/,
      { isReal: isNotPlaceholder, severity: 'warn' },
    ),
    rule(
      'generic-secret',
      'what may be a secret',
      ['secret', 'passw', 'pwd', 'token', 'credential', 'key', 'bearer '],
      /(?:(?:secret|passw(?:or)?d|pwd|(?<!(?:change|request|next|page|continuation|idempotency)[_.-]?)token|credentials?|(?<=(?:api|app|access|auth|private|secret|signing|encryption|master)[_.-]?)key)(?:[_.-]?(?:value|base))?␣|bearer )([\w+/][\w+/~!@#$%^*-]{15,200}={0,2})(?![\w+/=([<:-]|\.\w)/i,
      { isReal: (secret) => /[a-z]/i.test(secret) && isRandom(secret), severity: 'warn' },
    ),
  ];
}
