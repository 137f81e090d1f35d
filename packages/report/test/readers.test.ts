import { expect, test } from 'vitest';
import {
  adviceText,
  excuseText,
  failureText,
  findingsToApprove,
  questionsText,
  verdictText,
} from '../src/index.js';
import { pathsToCompare, projectPage } from '../src/page.js';
import { fatal, gate, verdict } from './support.js';

const plain = { colour: false, command: 'gb' };
const note = (message, rest = {}) => fatal(message, { severity: 'warn', ...rest });
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const skipped = fatal('"b" is skipped', {
  rule: 'integrity/skip',
  path: 't.js',
  line: 22,
  fix: 'run it again',
});
const stub = note('f is a stub', { rule: 'proof/stub', question: true, fix: 'write it' });
const red = verdict(gate('honest', 'failed', { kind: 'integrity', findings: [skipped, stub] }));
const page = (rest) =>
  projectPage({ name: 'shop', at: '', digests: new Map(), reviews: [], items: [], history: [], ...rest });

test('an agent is told the fix and its way out; a person, how to approve', () => {
  const forAgent = failureText(red, plain);
  expect(forAgent).toMatch(/t\.js:22: "b" is skipped .*\n {2}fix: run it again[\s\S]*gb escalate/);
  expect(forAgent).not.toContain('stub');
  for (const text of [adviceText(red, 'gb'), page({ verdict: red, command: 'gb' })]) {
    expect(text).toMatch(/is skipped/);
    expect(text).toContain('gb approve');
    expect(text).not.toContain('escalate');
  }
});

test('a green result asks for nothing, and the round of questions offers no escalation', () => {
  const green = verdict(gate('proven', 'passed', { kind: 'proof', findings: [stub] }));
  for (const text of [verdictText(green, plain), adviceText(green, 'gb')]) {
    expect(text).toContain('question: f is a stub');
    expect(text).not.toMatch(/write it|approve|escalate/);
  }
  expect(questionsText([stub])).toMatch(/fix: write it[\s\S]*stop again/);
  expect(questionsText([stub])).not.toContain('escalate');
  const long = many(8, (n) => ({ ...stub, message: `${n}`.repeat(900) }));
  expect(questionsText(long, 2000).length).toBeLessThanOrEqual(2000);
});

test('many findings of one kind are one line with a count, and hide no other kind', () => {
  const findings = [...many(40, (n) => ({ ...skipped, line: n + 1 })), fatal('another')];
  const text = failureText(verdict(gate('honest', 'failed', { findings })), plain);
  expect(text.match(/.*integrity\/skip.*/g)).toEqual([
    expect.stringMatching(/one of 40 .* t\.js:1, t\.js:2/),
  ]);
  expect(text).toContain('another');
});

test('of many failing tests, the first keep their assertions and the rest are named', () => {
  const findings = many(12, (n) =>
    fatal(`t${n} failed\nexpected ${n}`, { subjects: [`t${n}`], fix: 'mend it' }),
  );
  const text = failureText(verdict(gate('tests', 'failed', { findings })), plain);
  expect(text).toMatch(/expected 3\nand 8 more like this: t4, .* t11 /);
  expect(text.match(/mend it/g)).toHaveLength(1);
});

test('failures of other causes are shown while there is room, and the rest are not called alike', () => {
  const textOf = (count) => {
    const findings = many(count, (n) =>
      fatal(`t${n} failed\nno ${'x'.repeat(n + 1)}`, { subjects: [`t${n}`] }),
    );
    return failureText(verdict(gate('tests', 'failed', { findings })), plain);
  };
  expect(textOf(12).match(/no x+/g)).toHaveLength(12);
  expect(textOf(90)).toMatch(/\nand \d+ more: t\d+/);
});

test('a long stack leaves room for the other failures', () => {
  const findings = many(4, (n) => fatal(`t${n} failed\n${'at somewhere\n'.repeat(500)}`));
  expect(
    failureText(verdict(gate('tests', 'failed', { findings })), plain).match(/t\d failed/g),
  ).toHaveLength(4);
});

test('the page lists what a proof tried, and what came of it', () => {
  const at = { path: 'a.js', line: 3 };
  const proven = {
    tests: [{ ...at, name: 'rounds <half>', before: 'fails' }],
    sabotages: [{ ...at, name: 'round', what: 'branch', result: 'missed', detail: 'no test reaches it' }],
  };
  const html = page({ verdict: verdict(gate('proven', 'passed', { proven })) });
  expect(html).toMatch(/>fails<.*rounds &#60;half&#62;.*a\.js:3.*>missed<.*round.*no test reaches it/s);
});

test('old failures are named to the person, and not held against the agent', () => {
  const old = gate('tests', 'failed', {
    excused: 'old-failures',
    findings: [fatal('ancient', { subjects: ['sub'] })],
  });
  expect(excuseText(verdict(old))).toContain('tests (sub) red');
  const text = failureText(verdict(old, gate('lint', 'failed', { findings: [fatal('unused')] })), plain);
  expect(text).toContain('until only tests is red');
  expect(text).not.toContain('ancient');
});

test('a gate shows what it established, and where its time went', () => {
  const trials = many(6, (n) => ({ label: `without f${n}`, durationMs: 1000 * (n + 1) }));
  const proven = verdict(gate('proven', 'passed', { summary: '6 sabotages were noticed', trials }));
  for (const text of [verdictText(proven, plain), page({ verdict: proven })])
    expect(text).toMatch(/6 sabotages were noticed[\s\S]*trial, 6\S*s: without f5[\s\S]*3 more trials, 6/);
});

test('the page shows what a line became, among many that were edited alike', () => {
  const file = (call) => many(30, (n) => `${call}("t${n + 1}.")\n`).join('');
  const versions = new Map([['t.js', { before: file('test'), after: file('skip') }]]);
  const shown = verdict(gate('honest', 'failed', { findings: [{ ...skipped, line: 1, subjects: ['t1.'] }] }));
  const lines = page({ verdict: shown, versions }).match(/(?<=<(del|ins)\b[^>]*>)[^<]*/g);
  expect(lines.slice(0, 2)).toEqual(['-test(&#34;t1.&#34;)', '+skip(&#34;t1.&#34;)']);
});

test('a person is told to approve against the base that was checked, and is shown no agent’s fix', () => {
  const red = { ...verdict(gate('honest', 'failed')), approvable: [{ subject: 'honest', digest: 'd' }] };
  expect(verdictText(red, plain)).toContain('`gb approve`');
  expect(verdictText(red, { ...plain, base: 'main@{1 day ago}' })).toContain(
    "`gb approve --base 'main@{1 day ago}'`",
  );
  expect(findingsToApprove(many(12, () => skipped))).toEqual([
    expect.stringContaining('one of 12 like this'),
  ]);
  expect(findingsToApprove([skipped])).toEqual(['t.js:22: "b" is skipped [integrity/skip]']);
});

test('the page advises approving against the base that it was drawn for', () => {
  expect(page({ verdict: red, command: 'gb', base: 'main' })).toContain(
    '<code>gb approve --base main</code>',
  );
});

test('on the page, many findings of one kind are one row, and a gate’s warnings have a line of their own', () => {
  const file = (call) => many(150, (n) => `${call}("t${n}")\n`).join('');
  const versions = new Map([['t.js', { before: file('test'), after: file('skip') }]]);
  const findings = [...many(150, (n) => ({ ...skipped, line: n + 1, message: `t${n} is skipped` })), stub];
  const html = page({ verdict: verdict(gate('honest', 'failed', { findings })), versions });
  expect(html.match(/<tr data-severity/g)).toHaveLength(2);
  expect(html.match(/class="diff"/g)).toHaveLength(3);
  expect(html).toMatch(/fatal ×150.*and 147 more like this.*t\.js:150 t149 is skipped/s);
  expect(html).toMatch(/t0 is skipped<br>[^<]*<span[^>]*>1 warning/);
});

test('the page shows the lines of diff that each finding is about, as text', () => {
  const file = (first, second) => [first, ...many(20, (n) => `filler ${n}`), second, ''].join('\n');
  const versions = new Map([
    ['t.js', { before: file('test("a")', 'test("b")'), after: file('', '<skip>("b")') }],
  ]);
  const diffOf = (finding) => {
    const shown = verdict(gate('honest', 'failed', { findings: [finding] }));
    expect(pathsToCompare(shown)).toEqual(['t.js']);
    return page({ verdict: shown, versions }).match(/(?<=<(del|ins)\b[^>]*>)[^<]*/g);
  };
  expect(diffOf(skipped)).toEqual(['-test(&#34;b&#34;)', '+&#60;skip&#62;(&#34;b&#34;)']);
  expect(diffOf({ ...skipped, subjects: ['suite > "a"'] })).toEqual(['-test(&#34;a&#34;)', '+']);
  expect(diffOf({ ...skipped, line: 1, subjects: ['"a"', '"b"'] })).toHaveLength(4);
  expect(diffOf({ ...skipped, line: undefined })).toHaveLength(4);
});

test('an agent can find each of many questions', () => {
  const text = questionsText(many(9, (n) => ({ ...stub, subjects: [`f${n}`] })));
  expect(text).toMatch(/f0, .*f8[\s\S]*check --json/);
  expect(questionsText([stub])).not.toContain('--json');
});

test('a long line for the person ends between words, with a mark', () => {
  const findings = [note(`in ${many(40, (n) => `test/part${n}.test.js`).join(', ')}`)];
  const advice = adviceText(verdict(gate('honest', 'passed', { kind: 'integrity', findings })), 'gb');
  expect(advice).toMatch(/\.test\.js, … \[/);
});

test.each([
  ['once', { subjects: ['adds'] }, 1],
  ['again if another test was rewritten too', { subjects: ['adds', 'halves'] }, 2],
  ['again if that is a question', { subjects: ['adds'], question: true }, 2],
])('the person is told of a changed expectation %s', (_, rest, count) => {
  const findings = [
    note('5 became 6', { rule: 'integrity/loosen', subjects: ['adds'] }),
    note('behaviour changed', { rule: 'integrity/rewritten', ...rest }),
  ];
  const advice = adviceText(verdict(gate('honest', 'passed', { kind: 'integrity', findings })), 'gb');
  expect(advice.split('\n')).toHaveLength(count);
  expect(advice).toContain('5 became 6');
});
