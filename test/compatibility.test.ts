import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { app, checkout, tempDir } from '#testing';
import { FILES, openPlace } from './compatibility/project.mjs';
import { putFiles } from './compatibility/stored.mjs';

const FIXTURES = join(checkout, 'test/compatibility/fixtures');
const releases = readdirSync(FIXTURES).map((file) => ({
  commit: file.replace('.json', ''),
  ...JSON.parse(readFileSync(join(FIXTURES, file), 'utf8')),
}));

/** The project as the release left it, with the programs as they are built now. */
function upgraded({ committed, ...later }, ...stages) {
  const bin = tempDir();
  for (const name of ['gatebench', 'done-gate']) symlinkSync(app(name)[1], bin.path(name));
  const place = openPlace(tempDir().root, bin.root);
  putFiles(place, committed);
  place.commit();
  putFiles(place, Object.assign({}, committed, ...stages.map((stage) => later[stage])));
  return { ...place, json: (line) => JSON.parse(place.sh(`${line} --json`).stdout) };
}

describe.each(releases)('after $commit', ({ flags, answers, types, stages }) => {
  test('every command and flag is still there', () => {
    const place = upgraded(stages);
    const now = ['gatebench', 'done-gate'].flatMap(place.flagsOf);
    expect(flags.filter((flag) => !now.includes(flag))).toEqual([]);
  });

  test('what it stored opens, and each command gives the same exit code and JSON fields', () => {
    const place = upgraded(stages, 'green');
    const reviews = place.read('.judged');
    const receipts = place.json('gatebench status').gates.filter(({ state }) => state === 'open');
    expect(receipts).toMatchObject([
      {
        name: 'policy',
        changed: [{ path: 'attestation.json' }],
        reason: expect.stringContaining('Gatebench changed'),
      },
    ]);

    for (const [question, { code, fields }] of Object.entries(answers)) {
      expect(place.answerTo(question), question).toEqual({ code, fields: expect.arrayContaining(fields) });
    }
    expect(place.read('.judged'), 'the reviewer is not asked again').toBe(reviews);
    expect(place.json('gatebench progress list').items).toMatchObject([
      { id: 'first', status: 'passing' },
      { id: 'second', status: 'open' },
    ]);
    const { installed, available } = place.json('gatebench diff');
    expect(installed).toBe('0.1.0');
    expect(available, 'or that release would put its core back unasked').not.toBe(installed);
    expect(place.sh('gatebench report --ab ab_report.exploratory.json').status).toBe(0);
    expect(place.sh('gatebench eval ab plan.yaml --exploratory --json').stdout).toContain('"summary"');
  });

  test('its hook entries are left byte for byte', () => {
    const place = upgraded(stages);
    const files = [
      '.claude/settings.json',
      '.codex/hooks.json',
      '.gemini/settings.json',
      '.github/hooks/gatebench.json',
    ];
    const commandsIn = (file) => place.read(file).match(/"(command|bash)": ".*"/g);
    const before = files.map(commandsIn);
    expect(place.sh('gatebench gen').status).toBe(0);
    expect(files.map(commandsIn)).toEqual(before.map((lines) => expect.arrayContaining(lines)));
  });

  test('a turn goes on, with its budget, its baseline and the change that is not yet judged', () => {
    const place = upgraded(stages, 'green', 'inTurn');
    expect(place.hook('Stop').reason).toMatch(/send-back 2 of 2.*sum\.test\.js.*integrity\/skip/s);
    place.write({ 'sum.test.js': FILES['sum.test.js'] });
    expect(place.hook('Stop').decision).toBeUndefined();
    expect(place.json('gatebench status').turn).toMatchObject({ outcome: 'done', attempts: 3 });
  });

  test('a program that was written against its types still compiles', () => {
    const dir = tempDir();
    const uses = Object.entries(types).map(([name, text]) => {
      const names = /export \{ (.*) \}/.exec(text)[1];
      dir.write({
        [`${name}.d.ts`]: text,
        [`${name}.use.ts`]: `import * as now from '${join(checkout, 'packages', name, 'dist/index.js')}';
          export type { ${names} } from '${join(checkout, 'packages', name, 'dist/index.js')}';
          export const promised: typeof import('./${name}.js') = now;`,
      });
      return dir.path(`${name}.use.ts`);
    });
    const program = ts.createProgram(uses, {
      strict: true,
      skipLibCheck: true,
      module: ts.ModuleKind.Preserve,
      target: ts.ScriptTarget.ES2023,
      types: ['node'],
      typeRoots: [join(checkout, 'node_modules/@types')],
    });
    const problems = ts.getPreEmitDiagnostics(program);
    expect(problems.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
  });
});
