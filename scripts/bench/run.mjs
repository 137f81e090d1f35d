// Races the built program against its peers, and prints a Markdown table.
// usage: node scripts/bench/run.mjs [JOB…]     ripgrep (rg) and gitleaks are taken from the PATH.
import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { corpus, firstSource, realCode } from './corpora.mjs';
import { once, peakMemory, race } from './race.mjs';

const gate = (name, more) => ({ name, command: ['true'], files: ['src/**'], ...more });
const lazily = (make, made) => () => (made ??= make());
const small = lazily(() => corpus('small', 10_000, [gate('t')]));
const large = lazily(() => corpus('large', 100_000, [gate('t')]));

const CORE = ['node', 'harness/core/gatebench'];
const check = (cwd, more) => ({ cwd, argv: [...CORE, 'check'], ...more });
const turbo = (cwd, more) => ({ cwd, argv: ['turbo', 'run', 't', '--cache=local:rw'], ...more });
const cachedTurbo = (cwd) => turbo(cwd, { expect: /FULL TURBO/ });

function row(job, ours, peer, theirs, target) {
  const ratio = ours / theirs;
  const result = theirs ? `${Math.round(theirs)} | ${ratio.toFixed(2)}` : 'not installed | ';
  const verdict = theirs && ratio > target ? `**missed** (${target})` : target;
  console.log(`| ${job} | ${Math.round(ours)} | ${peer} | ${result} | ${verdict} |`);
}

/** A hook's installed command line, given Claude Code's payload. A hook that says anything has not done the usual job. */
function hook(cwd, event, fields) {
  const { command } = JSON.parse(readFileSync(join(cwd, '.claude/settings.json'), 'utf8')).hooks[event][0]
    .hooks[0];
  const input = JSON.stringify({ session_id: 'bench', cwd, hook_event_name: event, ...fields });
  return { cwd, argv: ['sh', '-c', command], input, expect: /^(\{\})?\s*$/ };
}

function aroundTool(cwd, tool_name, tool_input, effect) {
  once(hook(cwd, 'UserPromptSubmit', { prompt: 'Work.' }));
  const [before, after] = ['PreToolUse', 'PostToolUse'].map((event) =>
    hook(cwd, event, { tool_name, tool_input, tool_use_id: 'call' }),
  );
  return {
    before: { ...before, after: () => once(after) },
    after: { ...after, before: () => [once(before), effect?.()] },
  };
}

function hooks(label, cwd, rounds) {
  const file_path = join(cwd, 'src/written.ts');
  const content = readFileSync(firstSource(cwd), 'utf8').repeat(50).slice(0, 3000);
  const write = race(41, {
    ...aroundTool(cwd, 'Write', { file_path, content }, () => writeFileSync(file_path, content)),
    node: { cwd, argv: ['node', '-e', '0'] },
  });
  const shell = race(rounds, { ...aroundTool(cwd, 'Bash', { command: 'ls' }), check: check(cwd) });
  for (const when of ['before', 'after'])
    row(`hook ${when} a write, ${label}`, write[when], '`node -e 0`', write.node, 1.8);
  for (const when of ['before', 'after'])
    row(`hook ${when} a shell command, ${label}`, shell[when], '`check`', shell.check, 1.2);
}

function scan(label, cwd) {
  const patterns = [
    'AKIA[A-Z2-7]{16}',
    'ghp_\\w{36}',
    'BEGIN [A-Z ]*PRIVATE KEY',
    '\\b\\d{3}-\\d\\d-\\d{4}\\b',
  ];
  const exits = [0, 1];
  const ms = race(5, {
    ours: { cwd, exits, argv: ['node', join(small(), CORE[1]), 'scan', 'src'], expect: /Scanned \d+/ },
    rg: {
      cwd,
      exits,
      argv: ['rg', '-c', '--no-unicode', ...patterns.flatMap((each) => ['-e', each]), 'src'],
    },
    gitleaks: { cwd, exits, argv: ['gitleaks', 'detect', '--no-git', '--no-banner', '-s', 'src'] },
  });
  row(`\`scan\`, ${label}`, ms.ours, 'ripgrep', ms.rg, 8);
  row(`\`scan\`, ${label}`, ms.ours, 'gitleaks', ms.gitleaks, 0.2);
}

const JOBS = {
  unchanged(cwd = small()) {
    const ms = race(9, {
      ours: check(cwd),
      turbo: cachedTurbo(cwd),
      wireit: { cwd, argv: ['npm', 'run', '-s', 'w'] },
    });
    row('`check`, nothing changed, 10,000 files', ms.ours, 'turbo', ms.turbo, 0.7);
    row('`check`, nothing changed, 10,000 files', ms.ours, 'wireit', ms.wireit, 0.15);
  },
  large(cwd = large()) {
    const ms = race(21, {
      ours: check(cwd),
      turbo: cachedTurbo(cwd),
      git: { cwd, argv: ['git', 'status', '--porcelain'] },
    });
    row('`check`, nothing changed, 100,000 files', ms.ours, 'turbo', ms.turbo, 0.4);
    row('`check`, nothing changed, 100,000 files', ms.ours, '`git status`', ms.git, 1.6);
    const memory = peakMemory(check(cwd));
    if (memory) row('the same: peak memory, in MB', memory, 'the limit', 150, 1);
  },
  changed(cwd = small()) {
    const path = firstSource(cwd);
    const before = () => appendFileSync(path, `// ${performance.now().toString(36)}\n`);
    const ms = race(41, { ours: check(cwd, { before }), turbo: turbo(cwd, { before }) });
    row('`check`, one of 10,000 files changed', ms.ours, 'turbo', ms.turbo, 0.6);
  },
  shapes() {
    const ms = race(21, {
      one: check(small()),
      five: check(
        corpus(
          'five',
          10_000,
          [...'abcde'].map((name) => gate(name)),
        ),
      ),
      units: check(corpus('units', 10_000, [gate('t', { units: 'units/*', files: undefined })])),
    });
    row('five gates, nothing changed', ms.five, 'one gate', ms.one, 1.3);
    row('500 units, nothing changed', ms.units, 'one gate', ms.one, 1.25);
  },
  first(cwd = large()) {
    const ms = race(3, {
      ours: check(cwd, {
        before: () => rmSync(join(cwd, 'harness/evidence'), { recursive: true, force: true }),
      }),
      sum: { cwd, argv: ['sh', '-c', 'git ls-files -z | xargs -0 sha256sum'] },
    });
    row('first `check`, 100,000 files', ms.ours, '`sha256sum`', ms.sum, 1.2);
  },
  scan() {
    scan('the 10,000 files', small());
    scan('real code', realCode());
  },
  hooks() {
    const gates = [{ name: 'policy', policy: true, files: ['**'] }, gate('t')];
    hooks('10,000 files', corpus('small', 10_000, gates), 21);
    hooks('100,000 files', corpus('large', 100_000, gates), 7);
  },
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(JOBS);
if (asked.some((name) => !Object.hasOwn(JOBS, name))) {
  console.error(`The jobs are ${Object.keys(JOBS).join(', ')}.`);
  process.exit(2);
}
console.log('| job | ms | against | ms | ratio | target |\n|---|--:|---|--:|--:|---|');
for (const name in JOBS) if (asked.includes(name)) JOBS[name]();
