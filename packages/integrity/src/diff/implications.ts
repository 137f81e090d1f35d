import { remembered } from '@gatebench/base';
import { type Check, contains, type Test } from '@gatebench/syntax';
import { isEquality } from './equations.js';
import { callsIn, liveChecks, valuesIn } from './parts.js';

/** In these patterns, `@` is a variable or a field. */
const form = remembered(
  (pattern: RegExp) => new RegExp(pattern.source.replaceAll('@', String.raw`([\w$.]+)`)),
);

/** An assertion that something is there, and the code that cannot give a value unless it is. */
const PRESENCES: [says: RegExp, ...uses: string[]][] = [
  [/^assert @ is not None$/, '$1.', '$1['],
  [/^[\w.]*Not(?:Null|Nil|None)\((?:t, )?@\)$/, '$1.', '$1['],
  [/^\w+\(@\)\.(?:toBeDefined|not\.toBe(?:Null|Undefined)|isNotNull)\(\)$/, '$1.', '$1['],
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
];
const EQUATIONS = [
  /^assert @ ==(.+)/,
  /^[\w.!]+\((?:t, )?@(?:,|\)\.\w+)(.+)/,
  /^[\w.!]+\((?:t, )?(?=.+, @\)$)(.+),/,
];

const MOST_LINES_APART = 12;
const STRING = /"[^"]*"|'[^']*'/g;
/** A class of the project's own may be equal to a value, and still behave unlike it. */
const BUILDS = /^(List|Set|Map|Arrays|of|asList|vec|int|string|[Tt]rue|[Ff]alse)$/;
/** Names made of these words ask nothing of a value that its equal would answer otherwise. */
const GENERIC =
  /^(assert|expect|require|self|t|that|to|be|have|is|not|in|ok|true|false|none|null|nil|defined|truthy|eq|ne|equals?|strict|deep|len|length|size|empty|contains?|includes|starts|ends|with|match|greater|less|than|typeof|instance|array|list|dict|str|tuple|property|_)+$/i;
/** Any other function may be the one under test, whatever its name. */
const CALLS_ANOTHER = /(?<![\w$.])(?!(len|isinstance|assert\w*|expect)\()[\w$]+\(/;
const IS_A_CHOICE = /\b(or|if|lambda)\b|\|\||=>|\?/;

const plainly = ({ text }: Check) => text.replaceAll("'", '"').replace(/;$/, '');
const withoutStrings = (text: string) => text.replace(STRING, '""');
/** Keys are left out. */
const namesIn = (code: string) => code.match(/[A-Za-z_$][\w$]*(?![\w$]*:)/g) ?? [];

/** What a table's row gives for an assertion. */
const piecesFor = (table: typeof PRESENCES, lost: Check) =>
  table.flatMap(([says, ...pieces]) =>
    form(says).test(plainly(lost)) ? pieces.map((piece) => plainly(lost).replace(form(says), piece)) : [],
  );

const givesValue = (check: Check) =>
  isEquality(check) &&
  !IS_A_CHOICE.test(withoutStrings(check.text)) &&
  !valuesIn(check.tokens).some((value) => /^(null|nil|none|undefined)$/i.test(value));

/** One compares a variable with a value that is written out, and the other asks something plain about that variable. */
function pinsDown(kept: Check, lost: Check): boolean {
  const code = withoutStrings(lost.text);
  return EQUATIONS.some((equation) => {
    const found = form(equation).exec(withoutStrings(plainly(kept)));
    const [, subject = '', value = ''] = found ?? [];
    if (!found || !namesIn(value).every((name) => BUILDS.test(name))) return false;
    const pieces = code.split(new RegExp(`(?<![\\w$.])${subject.replace(/[.$]/g, '\\$&')}\\b`));
    const isKey = (name: string) => value.includes(`${name}:`) && code.includes(`.${name}`);
    return (
      pieces.length > 1 &&
      !CALLS_ANOTHER.test(code) &&
      namesIn(pieces.join(' ')).every((name) => GENERIC.test(name) || isKey(name))
    );
  });
}

function implies(kept: Check, lost: Check): boolean {
  const text = plainly(kept);
  if (piecesFor(REFINEMENTS, lost).some((start) => text.startsWith(start))) return true;
  const isUsed = (piece: string) => [' ', '('].some((before) => text.includes(before + piece));
  return givesValue(kept) && (piecesFor(PRESENCES, lost).some(isUsed) || pinsDown(kept, lost));
}

/** Nothing is done between two assertions, unless by others that call nothing. */
function seeTheSame({ tokens, checks }: Test, ...pair: [Check, Check]): boolean {
  const from = Math.min(...pair.map(({ span }) => span.to));
  const gap = { from, to: Math.max(from, ...pair.map(({ span }) => span.from)) };
  const idle = checks.filter((check) => callsIn(check.tokens).every((name) => name === 'len'));
  return tokens.every(({ from }) => !contains(gap, from) || idle.some(({ span }) => contains(span, from)));
}

/** Whether an assertion stays that could not pass if the lost one failed. */
export function isImplied(lost: Check, old: Test, now: Test): boolean {
  const stays = (kept: Check) =>
    liveChecks(now).some(({ text, conditions }) => text === kept.text && conditions <= lost.conditions);
  return old.checks
    .filter(({ line }) => Math.abs(line - lost.line) <= MOST_LINES_APART)
    .some((kept) => kept !== lost && implies(kept, lost) && stays(kept) && seeTheSame(old, kept, lost));
}
