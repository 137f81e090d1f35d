import schema from '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json';
import Ajv from 'ajv';
import { SaxesParser } from 'saxes';
import { describe, expect, test } from 'vitest';
import { githubAnnotations, githubSummary, junitXml, sarifLog } from '../src/ci.js';
import { projectPage } from '../src/page.js';
import { fatal, gate, HOSTILE, hostileVerdict, verdict } from './support.js';

const placing = { prefix: 'app/', fallbackPath: 'adapter.yaml' };
const mixed = verdict(
  gate('policy', 'passed', { findings: [fatal('a note', { severity: 'warn', path: 'a b#é.md', line: 3 })] }),
  gate('tests', 'failed', { durationMs: 1500, findings: [fatal('exited with 1\n100% wrong')] }),
  gate('slow', 'errored', { unit: 'pkg/a' }),
  gate('docs', 'blocked', { reason: 'waits for tests' }),
);
const many = (count) =>
  verdict(gate('g', 'failed', { findings: Array.from({ length: count }, () => fatal('<&>'.repeat(30))) }));

/** Parses strictly, and lists each element with its attributes. */
function elementsOf(xml) {
  const elements = [];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => elements.push({ tag: name, ...attributes }));
  parser.write(xml).close();
  return elements;
}

describe('SARIF', () => {
  const validate = new Ajv({ schemaId: 'auto', validateSchema: false }).compile(schema);

  test.each([mixed, hostileVerdict(), verdict(gate('g', 'passed'))])(
    'validates against the 2.1.0 schema (%#)',
    (each) => {
      validate(sarifLog(each, placing));
      expect(validate.errors).toBeNull();
    },
  );

  test('the schema does refuse a wrong log', () => {
    expect(validate({ ...sarifLog(mixed, placing), version: '2' })).toBe(false);
  });

  test('every result has a place in the repository, and a red gate always has a result', () => {
    const [run] = sarifLog(mixed, placing).runs;
    const brief = ({ ruleId, level, locations: [{ physicalLocation: at }] }) => [
      ruleId,
      level,
      at.artifactLocation.uri,
      at.region.startLine,
    ];
    expect(run.results.map(brief)).toEqual([
      ['r', 'error', 'app/adapter.yaml', 1],
      ['gate/errored', 'error', 'app/adapter.yaml', 1],
      ['r', 'warning', 'app/a%20b%23%C3%A9.md', 3],
    ]);
    expect(run.invocations[0].executionSuccessful).toBe(false);
  });

  test('too many results are cut, aloud, and equal ones stay distinct', () => {
    const [run] = sarifLog(many(6000), placing).runs;
    expect(
      new Set(run.results.map((result) => result.partialFingerprints.primaryLocationLineHash)).size,
    ).toBe(5000);
    expect(run.invocations[0].toolExecutionNotifications[0].message.text).toContain('5000 of 6000');
  });
});

test("a finding's fix and subjects, and that it is a question, reach every format", () => {
  const more = { severity: 'warn', question: true, fix: 'assert on {x}', subjects: ['adds up'] };
  const asked = verdict(
    gate('proven', 'passed', { summary: 'it bears', findings: [fatal('a test is empty', more)] }),
  );
  for (const text of [junitXml(asked), githubAnnotations(asked, placing), githubSummary(asked)])
    expect(text).toMatch(/question.*a test is empty.*about: adds up.*fix: assert on \{x\}/s);
  expect(githubSummary(asked)).toContain('it bears');
  expect(sarifLog(asked, placing).runs[0].results).toMatchObject([
    {
      message: { text: 'proven: a test is empty\nfix: assert on {{x}}' },
      properties: { question: true, fix: 'assert on {x}', subjects: ['adds up'] },
    },
  ]);
});

test('the step summary lists what a proof gate tried', () => {
  const at = { path: 'a.js', line: 2 };
  const proven = {
    tests: [{ ...at, name: 'limit', before: 'fails' }],
    sabotages: [
      { ...at, name: 'fee', what: 'function', result: 'not-tried', detail: 'the budget was spent' },
    ],
  };
  expect(githubSummary(verdict(gate('proven', 'passed', { proven })))).toMatch(
    /a\.js:2: limit, on the earlier source: fails.*fee emptied: not tried \(the budget was spent\)/,
  );
});

describe('JUnit', () => {
  test('each gate is a case, and one that could not run is an error', () => {
    const elements = elementsOf(junitXml(mixed));
    expect(elements[1]).toMatchObject({ tests: '4', failures: '1', errors: '1', skipped: '1', time: '1.5' });
    expect(
      elements.slice(2).map(({ tag, classname, name }) => (name ? `${classname} ${name}` : tag)),
    ).toEqual([
      ...['gatebench policy', 'system-out', 'gatebench tests', 'failure'],
      ...['gatebench.pkg/a slow', 'error', 'gatebench docs', 'skipped'],
    ]);
  });

  test('hostile text adds no element, and a loosened rule is a failure', () => {
    const tags = elementsOf(junitXml(hostileVerdict())).map(({ tag }) => tag);
    expect(tags.slice(2)).toEqual(['testcase', 'failure', 'testcase', 'skipped', 'testcase', 'failure']);
  });
});

describe('GitHub', () => {
  test('an annotation is one line, with its place', () => {
    expect(githubAnnotations(mixed, placing).split('\n')).toEqual([
      '::error file=app/adapter.yaml,line=1,title=tests%3A r::exited with 1%0A100%25 wrong',
      '::error file=app/adapter.yaml,line=1,title=slow (pkg/a)%3A gate/errored::this gate is errored',
      '::warning file=app/a b#é.md,line=3,title=policy%3A r::a note',
      'gatebench: not done: tests failed, slow (pkg/a) errored',
      '',
    ]);
  });

  test('hostile text issues no command, and is neither HTML nor Markdown in the summary', () => {
    const lines = githubAnnotations(hostileVerdict(), placing).trimEnd().split('\n');
    expect(lines.map((line) => /^(::error file=[^:]*::|gatebench: )/.test(line))).toEqual([
      true,
      true,
      true,
      true,
    ]);
    expect(lines.join()).not.toContain('##[');
    const summary = githubSummary(hostileVerdict()).trimEnd();
    expect(summary).not.toContain('\n');
    expect(new Set(elementsOf(`<x>${summary}</x>`).map(({ tag }) => tag))).toEqual(
      new Set('x h3 table tr th td code pre'.split(' ')),
    );
  });

  test('both stay within what a step may show', () => {
    expect(githubAnnotations(many(20_000), placing)).toMatch(/^(::error.*\n){10}gatebench: 19990 more/);
    expect(Buffer.byteLength(githubSummary(many(20_000)))).toBeLessThan(2 ** 20);
  });
});

test('the page holds one script, its own, and no control character', () => {
  const html = projectPage({
    ...{ name: HOSTILE, at: HOSTILE, verdict: hostileVerdict(), digests: new Map(), reviews: [] },
    items: [{ id: HOSTILE, title: HOSTILE, status: 'open' }],
    history: [{ at: HOSTILE, type: HOSTILE, text: HOSTILE }],
  });
  expect(html.match(/<script/g)).toHaveLength(1);
  expect(html).not.toMatch(/(?!\n)\p{Cc}/u);
});
