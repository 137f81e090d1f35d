import { remembered } from '@gatebench/base';
import type { Check } from '@gatebench/syntax';
import { valuesIn } from '../parts.js';
import { isEquality } from './equations.js';

/** What two assertions may both be about. A call gives the same twice only if both start from the same state. */
const SUBJECTS = { variable: String.raw`([\w$.]+)`, call: String.raw`([\w$.]+(?:\([^()]*\))?)` };

/** In the patterns below, `@` is the subject. */
type Form = (pattern: RegExp) => RegExp;

const formFor = remembered(
  (subject: string): Form => remembered(({ source }) => new RegExp(source.replaceAll('@', () => subject))),
);

/** An assertion that something is there, and the code that cannot give a value unless it is. */
const PRESENCES: [says: RegExp, ...uses: string[]][] = [
  [/^assert @ is not None$/, '$1.', '$1['],
  [/^[\w.]*Not(?:Null|Nil|None)\((?:t, )?@\)$/, '$1.', '$1['],
  [/^\w+\(@\)\.(?:toBeDefined|not\.toBe(?:Null|Undefined)|isNotNull)\(\)$/, '$1.', '$1[', '$1('],
  [/^expect\((fs\.|)existsSync\(@\)\)\.toBe\(true\)$/, '$1readFileSync($2,'],
  [/^assert "(\w+)" in @$/, '$2["$1"]'],
  [/^(?:assert hasattr|expect)\(@(?:, |\)\.toHaveProperty\()"(\w+)"\)$/, '$1.$2)', '$1.$2 '],
  [/^expect\(typeof @\)\.toBe\("function"\)$/, '$1('],
  [/^assert @\.(?:exists|is_file)\(\)$/, '$1.read_'],
  [/^assert!\(@\.is_(?:ok|some)\(\)\)$/, '$1.unwrap()', '$1.expect('],
  [/^assert!\(@\.is_err\(\)\)$/, '$1.unwrap_err()'],
  [/^assertTrue\(@\.isPresent\(\)\)$/, '$1.get()'],
];
/** An assertion, and how those start that say the same and more. */
const REFINEMENTS: [says: RegExp, ...fuller: string[]][] = [
  [/^(?:assert )?@\.(?:called|assert_called\(\))$/, '$1.assert_called_', '$1.assert_any_call('],
  [/^(?:assert )?@\.(?:call_count == 1|assert_called_once\(\))$/, '$1.assert_called_once_with('],
  [/^(expect\(@\)\.toHaveBeenCalled)\(\)$/, '$1With(', '$1Once(', '$1Times(1', '$1Times(2', '$1Times(3'],
  [/^(expect\(.+\)\.(?:rejects\.)?toThrow)\(\)$/, '$1('],
  [
    /^(\w+)\.Error(\(t, @)\)$/,
    ...['ErrorContains', 'ErrorIs', 'ErrorAs', 'EqualError'].map((name) => `$1.${name}$2, `),
  ],
];
const EQUATIONS = [
  /^assert @ ==(.+)/,
  /^[\w.!]+\((?:t, )?@(?:,|\)\.\w+)(.+)/,
  /^[\w.!]+\((?:t, )?(?=.+, @\)$)(.+),/,
];

const STRING = /"[^"]*"|'[^']*'/g;
/** A class of the project's own may be equal to a value, and still behave unlike it. */
const BUILDS = /^(List|Set|Map|Arrays|of|asList|vec|int|string|[Tt]rue|[Ff]alse)$/;
/** Names made of these words ask nothing of a value that its equal would answer otherwise. */
const GENERIC =
  /^(assert|expect|require|self|t|that|to|be|have|is|not|in|ok|true|false|none|null|nil|defined|truthy|eq|ne|equals?|strict|deep|len|length|size|empty|contains?|includes|(starts|ends)(with)?|with|match|greater|less|than|typeof|(is)?instance|array|list|dict|str|tuple|property)$/i;
const isGeneric = (name: string) => name.split(/_|(?=[A-Z])/).every((word) => GENERIC.test(word));
/** Equal values may still be two objects, or of two types. */
const OF_IDENTITY = / is (?!(not )?None\b)/;
const IS_STRICT = /toBe|strict|toEqual/i;
const LONGEST = 300;
/** Any other function may be the one under test, whatever its name. */
const CALLS_ANOTHER = /(?<![\w$.])(?!(len|isinstance|assert\w*|expect)\()[\w$]+\(/;
const IS_A_CHOICE = /\b(or|if|lambda)\b|\|\||=>|\?/;

const plainly = ({ text }: Check) =>
  text.replace(STRING, (each) => `"${each.slice(1, -1).replaceAll('"', "'")}"`).replace(/;$/, '');
const withoutStrings = (text: string) => text.replace(STRING, '""');
/** Keys are left out. */
const namesIn = (code: string) => code.match(/[A-Za-z_$][\w$]*(?![\w$]*:)/g) ?? [];

/** What a table's row gives for an assertion. */
const piecesFor = (table: typeof PRESENCES, lost: Check, form: Form) =>
  table.flatMap(([says, ...pieces]) =>
    form(says).test(plainly(lost)) ? pieces.map((piece) => plainly(lost).replace(form(says), piece)) : [],
  );

const givesValue = (check: Check) =>
  isEquality(check) &&
  !IS_A_CHOICE.test(withoutStrings(check.text)) &&
  !valuesIn(check.tokens).some((value) => /^(null|nil|none|undefined)$/i.test(value));

/** One compares something with a value that is written out, and the other asks something plain about the same. */
function pinsDown(kept: Check, lost: Check, form: Form): boolean {
  return EQUATIONS.some((equation) => {
    const [, subject, value = ''] = form(equation).exec(plainly(kept)) ?? [];
    if (!subject || !namesIn(withoutStrings(value)).every((name) => BUILDS.test(name))) return false;
    const [, rival, other] = (isEquality(lost) && form(equation).exec(plainly(lost))) || [];
    if (rival === subject && other !== value) return false;
    const rest = plainly(lost).split(new RegExp(`(?<![\\w$."])${subject.replace(/\W/g, '\\$&')}(?![\\w$(])`));
    const code = withoutStrings(rest.join(' '));
    const isKey = (name: string) => value.includes(`${name}:`) && code.includes(`.${name}`);
    return (
      rest.length === 2 &&
      !OF_IDENTITY.test(code) &&
      (!code.includes('typeof') || IS_STRICT.test(kept.shape)) &&
      !CALLS_ANOTHER.test(code) &&
      namesIn(code).every((name) => isGeneric(name) || isKey(name))
    );
  });
}

/** Whether `kept` could not pass where `lost` fails. */
export function implies(kept: Check, lost: Check, about: keyof typeof SUBJECTS): boolean {
  // An assertion's text has its spaces squeezed, even in a string.
  const hasRunOfSpaces = valuesIn([...kept.tokens, ...lost.tokens]).some((value) => /\s\s|\t/.test(value));
  if (hasRunOfSpaces || Math.max(kept.text.length, lost.text.length) > LONGEST) return false;
  const form = formFor(SUBJECTS[about]);
  const text = plainly(kept);
  if (piecesFor(REFINEMENTS, lost, form).some((start) => text.startsWith(start))) return true;
  const isUsed = (piece: string) => [' ', '('].some((before) => text.includes(before + piece));
  return givesValue(kept) && (piecesFor(PRESENCES, lost, form).some(isUsed) || pinsDown(kept, lost, form));
}
