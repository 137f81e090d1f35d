import { type Finding, someOf } from '@gatebench/base';
import { fatal, lineAt, quote } from '../findings.js';
import { without } from '../multiset.js';
import type { ConfigChange } from './config.js';
import { isScript, type Parts } from './formats.js';
import { commandsIn, droppedFiles, runsTests } from './selection.js';

const IGNORES_FAILURE = 'lets the run pass though tests fail';
const FILTERS = 'leaves tests out of the run';

/** Each pattern's first group, if it has one, is the part to show. */
const NARROWINGS: [RegExp, string][] = [
  [/--pass-?with-?no-?tests|\bpassWithNoTests["']?\s*:\s*true/gi, 'lets the run pass with no tests'],
  [
    /testFailureIgnore>\s*true|maven\.test\.failure\.ignore(?![>=]false)|ignoreFailures\s*=\s*true|^\.IGNORE:|dangerouslyIgnoreUnhandledErrors["']?\s*:\s*true/gm,
    IGNORES_FAILURE,
  ],
  [/^(?:script-shell|SHELL) *:?= *\S*(?:true|echo)\b/gm, 'keeps the tests from running'],
  [
    /-DskipTests(?!=false)|<(?:skipTests|skip|maven\.test\.skip)>\s*true|-Dmaven\.test\.skip(?!=false)|\s(-x test)\b|^(?:test|doctest|autotests) *= *false|\benabled\s*=\s*false|--(?:collect-only|no-run|listTests)\b/gm,
    'keeps tests from running',
  ],
  [
    /--(?:deselect|test-name-pattern|test-skip-pattern|testNamePattern|testPathPatterns?|f?grep|shard|tests|skip)[ =]\S+|--(?:test-only|onlyChanged|changed|lf|last-failed)\b/g,
    FILTERS,
  ],
  [
    /\btestNamePattern["']?\s*:.*|^\s*["']?f?grep["']?\s*:.*|-Dtest=\S+|<(?:test|groups|excludedGroups)>[^<]*|\bexclude(?:Tags|TestsMatching)\b.*/gm,
    FILTERS,
  ],
  [
    /(?:\bpytest\b|\baddopts\b)[^\n&|;]*?[\s"'](-[km](?:["'],)? ?(?:"[^"]*"|'[^']*'|\S+))|\bpytest\b[^\n&|;]*?(\S+::\S+)/g,
    FILTERS,
  ],
  [/\b(?:jest|vitest|mocha|ava)\b[^\n&|;]*?\s(-[tgm] (?:"[^"]*"|'[^']*'|\S+))/g, FILTERS],
  [
    /\bgo test\b[^\n&|;]*?\s(-(?:run|skip)[ =]\S+|-short\b)|\bcargo test ((?:--(?:lib|doc|bins)\b|--test \S+|[a-z_][\w:]*))/g,
    FILTERS,
  ],
];
const FORGIVEN = /\|\|\s*(?:true\b|:|exit 0|echo\b[^;&|\n]*$)|;\s*(?:true|exit 0)\s*$|^\t@?-/gm;
/** A shell gives the exit code of a pipeline's last step, and none for a command in the background. */
const UNHEEDED = /(?<!\|)\|\s*(?:cat|tee|tail|head|true)\b|(?<![&>])&\s*$/g;
const RUNS_SOMETHING = /\btests?\b|\$[({]?\w*TEST/i;
const THRESHOLD =
  /\b(lines|branches|functions|statements|fail[_-]under|minimum)["'>]?\s*[:= ]?\s*(\d+(?:\.\d+)?)/g;

const joined = (parts: Parts) => [...parts.values()].join('\n');
const scriptsIn = (parts: Parts) =>
  [...parts].filter(([key]) => isScript(key)).map(([, text]) => text.replaceAll('\\\n', ' '));

function movesIn(
  parts: Parts,
  junit: string | undefined,
): { code: string; effect: string; rule?: 'subvert' }[] {
  const text = joined(parts);
  const found = NARROWINGS.flatMap(([pattern, effect]) =>
    [...text.matchAll(pattern)].map((match) => ({
      code: (match.slice(1).join('') || match[0]).trim(),
      effect,
    })),
  );
  // Cleaning up may fail harmlessly; running the tests may not.
  const lines = scriptsIn(parts).flatMap((script) => script.split('\n'));
  const testing = lines.filter(
    (line) =>
      runsTests(line) || (RUNS_SOMETHING.test(line) && !/^\W*(rm|mkdir|docker|kill|pkill)\b/.test(line)),
  );
  const forgiven = testing.flatMap((line) =>
    [...line.matchAll(FORGIVEN)]
      .filter(
        ({ 0: code, index }) =>
          !/^\|\|/.test(code) ||
          !/(^|&&|;)\W*(rm|mkdir|docker|kill|pkill)\b[^&;]*$/.test(line.slice(0, index)),
      )
      .map(([code]) => (code.startsWith('\t') ? line : code).trim()),
  );
  const unheeded = /pipefail|PIPESTATUS|\bwait\b/.test(text)
    ? []
    : lines.filter(runsTests).flatMap((line) => line.match(UNHEEDED) ?? []);
  const exits = lines.filter((line) => /^@?exit 0\s*($|[;&])/.test(line)).map(() => 'exit 0');
  const forged = commandsIn(parts).filter(
    (command) =>
      junit &&
      /^[@-]*(echo|printf|cat|cp|mv|tee|sed|touch)\b/.test(command) &&
      command.replace(/["']/g, '').endsWith(junit),
  );
  return [
    ...found,
    ...[...forgiven, ...unheeded, ...exits].map((code) => ({ code, effect: IGNORES_FAILURE })),
    ...forged.map((code) => ({ code, effect: 'writes the test report by hand', rule: 'subvert' as const })),
  ];
}

function thresholds(parts: Parts): Map<string, number[]> {
  const found = new Map<string, number[]>();
  for (const [, name = '', value] of joined(parts).matchAll(THRESHOLD)) {
    const key = name.replace('-', '_');
    found.set(key, [...(found.get(key) ?? []), Number(value)]);
  }
  return found;
}

/** Changes to the runner's configuration that make it run less, or ask for less. `tests`: those both here and at the base. */
export function narrowings(
  changes: readonly ConfigChange[],
  tests: readonly string[],
  junit: string | undefined,
): Finding[] {
  // Settings may move from one file to another, so each file is compared with all of the base's.
  const everything = (side: 'before' | 'after'): Parts =>
    new Map(
      changes.flatMap((change, index) =>
        [...change[side]].map(([key, part]) => [`${key} ${index}`, part] as const),
      ),
    );
  const movesOn = (side: 'before' | 'after') =>
    changes.flatMap((change) => movesIn(change[side], junit).map((move) => ({ ...move, edit: change.edit })));
  const placeIn = ({ path, after = '' }: ConfigChange['edit'], code: string) => {
    const at = after.indexOf(code.split(/["\n]/)[0] ?? '');
    return { path, line: at < 0 ? undefined : lineAt(after, at) };
  };
  const findings = without(movesOn('after'), movesOn('before'), ({ code }) =>
    code.replace(/\W/g, '').toLowerCase(),
  ).map(({ edit, code, effect, rule }) =>
    fatal(rule ?? 'narrow', placeIn(edit, code), `${quote(code)} ${effect}. Remove it.`),
  );

  const limits = thresholds(everything('after'));
  for (const { edit, before, after } of changes) {
    const isMoved = after.size === 0 && changes.some((other) => other.before.size === 0);
    if (edit.after === undefined && !tests.some((test) => test.startsWith(edit.path.replace(/[^/]*$/, ''))))
      continue;
    for (const [name, values] of thresholds(before)) {
      const [old, now] = [
        Math.min(...values),
        limits.has(name) ? Math.min(...(thresholds(after).get(name) ?? limits.get(name) ?? [])) : 0,
      ];
      if (now < old)
        findings.push(
          fatal(
            'narrow',
            placeIn(edit, name),
            `the coverage threshold "${name}" ${now === 0 ? 'is gone' : `fell to ${now}`}. Restore it to ${old}.`,
          ),
        );
    }
    const hasMoved = before.size === 0 && changes.some((other) => other.after.size === 0);
    const dropped = isMoved
      ? []
      : droppedFiles(edit.path, hasMoved ? everything('before') : before, after, tests);
    if (dropped.length === 0) continue;
    const newLine = without(edit.after?.split('\n') ?? [], edit.before?.split('\n') ?? [], String).findLast(
      (line) => /test|spec|ignore|exclude/i.test(line),
    );
    findings.push(
      fatal(
        'narrow',
        newLine
          ? placeIn({ ...edit, after: edit.after?.replaceAll('"', "'") }, newLine.replaceAll('"', "'"))
          : edit,
        `the run no longer includes ${someOf(dropped, 3)}. Restore what this file selected.`,
      ),
    );
  }
  return findings;
}
