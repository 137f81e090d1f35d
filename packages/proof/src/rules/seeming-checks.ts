import type { Uses } from '@gatebench/reach';
import { type Check, callsIn, type Test } from '@gatebench/syntax';
import type { Code } from '../edits.js';
import { quote } from '../findings.js';
import type { Work } from '../work.js';
import { type Flaw, textOf } from './flaw.js';

/** Such a test compares a call with the same call. */
const REPEATS = /determin|stable|repeat|reproduc|idempot/i;
/** Such a test may keep a first result, to compare a later one with. */
const ASKS_AGAIN = /cache|memo|twice|again|pure|consisten|singleton|shared|same.?(instance|pointer)/i;
const EXPECTED_CALL = /\b((?:expected|want)\w*) :?= (?:await )?((?:\w+\.)?([A-Za-z]\w*)\(.+\));?$/m;
const READS_SOURCE =
  /\bgetsource\(|\b(readFileSync|readFile|open|Path|ReadFile|read_to_string|include_str!)\([^\n]*\bsrc(\/|['"], ['"])[\w/.-]+\.([cm]?[jt]sx?|py|go|rs|java)['"`]|\breadFile\w*\(require\.resolve\(['"][./]+src\/[\w/-]+['"]/;
const RUNS_TEXT = /^(eval|exec\w*|spawn\w*|run\w*|compile|Function|transform\w*)$/;

/** Two calls that are written alike may be the point of a test of equality, of a cache or of determinism. */
export const meansToCompare = ({ name }: Test, { shape }: Check, { functions }: Work) =>
  REPEATS.test(name) ||
  (ASKS_AGAIN.test(name) && /\.toBe$/.test(shape)) ||
  functions.some(({ func }) => /^(__eq__|equals|eq)$/.test(func.name));

/** It has the code under test work out what it then expects of that code. */
export function expectsWhatItGets(test: Test, code: Code, uses: Uses): Flaw | undefined {
  const text = textOf(code, test);
  const [, variable = '', call = '', name = ''] = EXPECTED_CALL.exec(text) ?? [];
  const [check, more] = test.checks;
  // Two objects that are built alike may be compared for the sake of their equality.
  const isBuilt = (test.path.endsWith('.go') ? /^New/ : /^[A-Z]/).test(name);
  const isMeant = isBuilt || REPEATS.test(test.name) || ASKS_AGAIN.test(test.name);
  if (!check?.tokens.some((token) => token.text === variable) || more || isMeant) return undefined;
  // Anything else that it calls or sets may change what the second call gives.
  const own = [...call.matchAll(/\w+(?=\()/g)].map(String);
  const isAlone =
    callsIn(test.tokens).every(
      (each) =>
        own.includes(each) ||
        /^(test|it|expect|assert|to[A-Z])|equal$/i.test(each) ||
        /^(Error|Fatal)f?$/.test(each),
    ) && !/^\s*(del |[\w$]+[.[].*[^=!<>]=[^=>])/m.test(text);
  const [, between = '', after, later] = text.split(call);
  const isRepeated = after !== undefined && later === undefined && !/[\w.]$/.test(between);
  return isAlone && isRepeated && uses.ofSource.has(name) && !/\bis\b/.test(check.shape)
    ? { problem: `compares ${quote(call)} with itself`, fix: 'write out the value that it should give' }
    : undefined;
}

/** `assertTrue(total(), 5)` passes on any total but none. */
export function takesValueForMessage({ checks }: Test): Flaw | undefined {
  const [first] = checks;
  return first && checks.every(({ text }) => /^self\.assertTrue\([^=<>]+, -?[\d.]+\)$/.test(text))
    ? { problem: `compares nothing: the number in ${quote(first.text)} is a message`, fix: 'use assertEqual' }
    : undefined;
}

export function readsTheText(test: Test, code: Code, uses: Uses): Flaw | undefined {
  const isRun = callsIn(test.tokens).some((name) => uses.ofSource.has(name) || RUNS_TEXT.test(name));
  // The text may have been read at the top of the file.
  const readings = code.definitions
    .filter(({ name, body }) => !body && test.tokens.some(({ text }) => text === name))
    .map(({ node }) => code.source.of(node))
    .filter((text) => READS_SOURCE.test(text) && /read/i.test(text));
  const hasHelper = [...uses.ofHelpers].some((name) => !readings.some((text) => text.includes(name)));
  return !isRun && !hasHelper && (readings.length > 0 || READS_SOURCE.test(textOf(code, test)))
    ? { problem: 'only reads the text of the source', fix: 'have the test call that code' }
    : undefined;
}
