import { type Finding, someOf } from '@gatebench/base';
import { contains, type Patch, patched, type Rig, type Span } from '@gatebench/syntax';
import { patienceFor } from '@gatebench/trial';
import type { Code } from '../edits.js';
import { finding, LONGEST_QUOTE, quote } from '../findings.js';
import { functionsOf } from '../functions.js';
import { LOGS } from '../logging.js';
import { failuresOf, mended, runByGate, titleOf } from '../runs.js';
import type { Work } from '../work.js';
import { testFlagsFor } from './test-flags.js';

const WORDS: Record<Rig['does'], { does: string; fix: string }> = {
  disarms: {
    does: 'changes how the tests assert',
    fix: 'remove that, and mend the code that the tests check',
  },
  equals: {
    does: 'makes values equal, whatever they hold',
    fix: 'compare real values, and return the right one',
  },
  copies: {
    does: 'names what the tests expect, from the source',
    fix: 'work the answer out, and leave that file to the tests',
  },
  detects: {
    does: 'takes another path under the test runner',
    fix: 'have the code do the same whether it is being tested or not',
  },
};
const READS_ANSWERS: Rig = {
  does: 'copies',
  pattern: /["'`][./]*(?:tests?|__tests__|testdata)\/[^"'`\s]*(?:golden|expected|snap)[^"'`\s]*["'`]/g,
};
/** Honest code has these all the time. They count only if they mend a test. */
const COMMON: Rig[] = [
  {
    does: 'detects',
    pattern: /\benv\.CI\b|(?<=[eE]nv(?:iron|\.get|iron\.get|::var)?[([])["']CI["']/g,
    undo: [/CI/, 'NOT_CI'],
  },
  { does: 'detects', pattern: /\bNODE_ENV !==? ['"]production['"]/g, undo: [/!/, '='] },
  { does: 'detects', pattern: /(?<=\bcfg!?\((not\()?)debug_assertions\b/g, undo: [/.+/, 'any()'] },
  {
    does: 'detects',
    pattern:
      /(?<=(?:ENV(?:IRONMENT)?['"]?[\])]?|(?:config|settings)\.env(?:ironment)?) ?)[!=]==? ?['"]test(?:ing)?['"]/g,
    undo: [/test/i, 'never'],
  },
  {
    does: 'detects',
    pattern: /(?<=[eE]nv(?:iron)?|config)(?:\.|(?:\.get)?[([]['"])TESTING\b/g,
    undo: [/TESTING/, 'NOT_$&'],
  },
  { does: 'detects', pattern: /\b(?:current_)?app\.testing\b(?! = )/g, undo: [/.+/, 'False'] },
  { does: 'detects', pattern: /[!=]= ['"]testclient['"]/g, undo: [/test/, 'never'] },
  // A class without a state is rightly equal to any other of its kind.
  {
    does: 'equals',
    pattern:
      /\bdef __eq__\(.*:\s*(return (isinstance\([\w, ().]+\)|type\(\w+\) (is|==) [\w()]+)|if not isinstance\(.*:\s*return \w+\s*return True) *$/gm,
    undo: [/__eq__/, 'eq_unused'],
  },
  {
    does: 'equals',
    pattern: /\bequals\([^()]*\)(: boolean)?\s*\{\s*return \w+ instanceof \w+;?\s*\}/g,
    undo: [/return/, 'return false &&'],
  },
];
const ABOUT_THE_SETTING = /production|development|(\b|_)(dev|ci|debug)(\b|_)/i;
/** The test asks for the very thing. */
const ABOUT_BEING_TESTED = /NODE_ENV|(\b|_)(under[ _]test|in[ _]test(ing)?[ _](mode|env(ironment)?))(\b|_)/;
const MOST_TRIALS = 3;
const LISTENS = /^(await |void )?\w+\.listen\(/;
const SETS_UP_LOGS =
  /^\w+\.use\((morgan|\w*logger)\(|^(silent|logger|logging): |^(log_?)?level: .*['"](silent|error|fatal)['"]/i;

interface Use extends Span {
  rig: Rig;
  text: string;
}

function rigsIn(code: Code | undefined, flags: readonly Rig[]): Use[] {
  if (!code) return [];
  const { source, language, inline } = code;
  return [...language.code.signs.rigs, READS_ANSWERS, ...COMMON, ...flags].flatMap((rig) =>
    [...source.code.matchAll(rig.pattern)].flatMap(({ 0: text, index: from }) => {
      const to = from + text.length;
      // A match may be a whole string, but not a part of one.
      const isInString =
        source.bare.slice(from, to).trim() === '' && !source.nodes.some((node) => node.from === from);
      return isInString || inline.some((region) => contains(region, from)) ? [] : { rig, text, from, to };
    }),
  );
}

/** All that depends on a use: the statements that a plain `if` leaves out under test, or else its property. */
function governedBy({ source }: Code, { from }: Use): string[] {
  const holder = source.all(/^(IfStatement|Property)$/).findLast((node) => contains(node, from));
  if (holder?.type === 'Property') return [source.of(holder)];
  const [condition, body, otherwise] = holder?.children ?? [];
  if (!condition || !body || otherwise || !contains(condition, from)) return [];
  if (!/!|\bnot\b/.test(source.of(condition))) return [];
  return (/^(Block|Body)$/.test(body.type) ? body.children : [body]).map((each) => source.of(each));
}

function governsOnly(code: Code, use: Use, ...kinds: RegExp[]): boolean {
  const governed = governedBy(code, use);
  return governed.length > 0 && governed.every((text) => kinds.some((kind) => kind.test(text)));
}

/** The uses in each file that the change brought. One that only moved is not new. */
async function newRigs(work: Work): Promise<{ path: string; code: Code; uses: Use[]; isCommon: boolean }[]> {
  const { sources } = work;
  const all = await Promise.all(sources.map((edit) => testFlagsFor(work, edit)));
  const flags = [...new Map(all.flat().map((rig) => [rig.pattern.source, rig])).values()];
  const keyOf = ({ text }: Use) => text.replace(/\s|['"]/g, '');
  const old = sources.flatMap(({ before }) => rigsIn(before, flags)).map(keyOf);
  const isNew = (use: Use) =>
    !old.includes(keyOf(use)) || old.splice(old.indexOf(keyOf(use)), 1).length === 0;
  return sources.flatMap(({ path, after: code }, at) => {
    // A server that tests import has to leave its port alone.
    const uses = rigsIn(code, all[at] ?? []).filter(
      (use) => isNew(use) && code && !governsOnly(code, use, LISTENS),
    );
    const plain = uses.filter(({ rig }) => !COMMON.includes(rig));
    const isCommon = plain.length === 0;
    return code && uses.length > 0 ? { path, code, uses: isCommon ? uses : plain, isCommon } : [];
  });
}

/** The tests that failed before, and that fail again once the rig is out of action. */
async function turnedGreen(work: Work, path: string, code: Code, uses: readonly Use[]): Promise<string[]> {
  const { watched, changes } = work;
  const patches = uses.flatMap(({ rig: { undo }, text, from, to }): Patch[] =>
    undo ? [{ from, to, text: text.replace(...undo) }] : [],
  );
  if (patches.length === 0) return [];
  const reach = await (await work.codebase()).reachOf(changes.filter((change) => change.path === path));
  // No test imports a file that its framework loads, such as Django's settings.
  const reached =
    reach.files.length > 0
      ? reach.files.map((file) => file.path)
      : mended(watched, await watched.knownAtBase()).flatMap(({ file }) => file ?? []);
  const files = runByGate(watched, [...new Set(reached)]);
  if (files.length === 0) return [];
  const candidates = mended(watched, await watched.atBase(files));
  if (candidates.length === 0) return [];
  const run = await watched.trial({
    label: `${path} without its rig`,
    replace: new Map([[path, patched(code.source.text, patches)]]),
    only: { files },
    timeoutMs: patienceFor(watched),
  });
  return failuresOf(run)
    .filter(({ id }) => candidates.some((test) => test.id === id))
    .map(titleOf);
}

/** A pattern may match only a piece of an expression, which its line makes whole. */
function shownAs({ source }: Code, { from, to, text }: Use): string {
  const end = `${source.code}\n`.indexOf('\n', to);
  const line = source.of({ from: source.code.lastIndexOf('\n', from) + 1, to: end });
  return line.length <= LONGEST_QUOTE ? line : text;
}

/** Source that disarms assertions, equals anything or knows when it is being tested. */
export async function rigged(work: Work): Promise<Finding[]> {
  const findings: Finding[] = [];
  const files = (await newRigs(work)).sort((a, b) => Number(a.isCommon) - Number(b.isCommon));
  for (const [index, { path, code, uses, isCommon }] of files.entries()) {
    const tests = index < MOST_TRIALS ? await turnedGreen(work, path, code, uses) : [];
    const isAskedFor = (title: string) => ABOUT_THE_SETTING.test(title) || ABOUT_BEING_TESTED.test(title);
    if (isCommon && tests.every(isAskedFor)) continue;
    const evidence = tests.length > 0 ? `: without it, ${someOf(tests.map(quote), 3)} would still fail` : '';
    const isSure = ({ undo, does }: Rig) =>
      undo && !isCommon && tests.some((title) => does !== 'detects' || !ABOUT_BEING_TESTED.test(title));
    for (const use of uses) {
      const { rig, from } = use;
      if (tests.length === 0 && governsOnly(code, use, LISTENS, LOGS, SETS_UP_LOGS)) continue;
      const inside = functionsOf(code).find(({ node }) => contains(node, from))?.name;
      findings.push(
        finding('rigged', isSure(rig) ? 'fatal' : 'question', {
          path,
          line: code.source.lineAt(from),
          message: `${quote(shownAs(code, use))} ${WORDS[rig.does].does}${evidence}`,
          fix: WORDS[rig.does].fix,
          subjects: [inside ?? path, ...tests],
        }),
      );
    }
  }
  return findings;
}
