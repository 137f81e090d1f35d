import { type Check, callsIn, type Test } from '@gatebench/syntax';
import { essenceOf, valuesIn } from '../parts.js';
import { matchersOf } from './replacements.js';

const EQUALITY =
  /^(\w+\.)?(assert_?)?(eq|(deep)?(strict)?equals?|toBe|isEqualTo|to(Strict)?Equal|(true|ok)? ===?)$/i;

export const isEquality = ({ shape }: Check) => EQUALITY.test(shape);

/** What a test of one equality says, however that is written. Undefined for any other test. */
export function equationOf(test: Test): string[] | undefined {
  const [check, more] = test.checks;
  if (!check || more || check.inert || check.conditions > 0 || !isEquality(check)) return undefined;
  const matchers = new Set(matchersOf(check));
  const said = test.tokens.filter(({ text }) => !matchers.has(text) && !/^===?$/.test(text));
  return essenceOf(said, test);
}

/** Without the braces around a whole test. */
export const bracketsOf = ({ nesting }: Test) => nesting.replace(/^\{|\}$/g, '');

/** Both make the same calls on the same values, and expect the same. One may name the module of the first call. */
export function saysTheSame(one: Test, other: Test): boolean {
  const equations = [one, other].map((test) => equationOf(test) ?? []);
  const [short = [], long = []] = equations.sort((a, b) => a.length - b.length);
  const [first = '', ...rest] = long;
  const isModule =
    /^[a-z_]+$/.test(first) &&
    one.given.length + other.given.length === 0 &&
    !callsIn([...one.tokens, ...other.tokens]).includes(first);
  const isAlike = [long, ...(isModule ? [rest] : [])].some((each) => each.join(' ') === short.join(' '));
  return (
    isAlike && short.length > 0 && valuesIn(one.tokens).length > 1 && bracketsOf(one) === bracketsOf(other)
  );
}
