import { expect, test } from 'vitest';
import { app, tempDir, tempRepo } from '#testing';
import { NPM_PROJECT } from './stamp-support.js';

const ADAPTER = 'harness/adapter/adapter.yaml';

async function doctor(repo, home = {}) {
  const ran = await repo.run([...app('gatebench'), 'doctor', '--json'], {
    env: { HOME: tempDir(home).root },
  });
  return {
    code: ran.code,
    checks: Object.fromEntries(ran.json().checks.map((check) => [check.name, check])),
  };
}

const problems = ({ checks }) => Object.values(checks).filter(({ status }) => status === 'problem');

test.concurrent('a fresh stamp is healthy: each host’s hook denies the planted violations, which leave no trace', async () => {
  const repo = tempRepo(NPM_PROJECT, 'my proj (é)');
  await repo.gatebench(
    'init',
    '--defaults',
    '--host',
    'claude,codex',
    '--host',
    'gemini',
    '--host',
    'copilot',
  );
  repo.commit();
  const result = await doctor(repo);
  expect(problems(result)).toEqual([]);
  expect(result.code).toBe(0);
  for (const host of ['claude', 'codex', 'gemini', 'copilot']) {
    expect(result.checks[`${host} proof`].message).toMatch(/harness\/core\/, a token and a national ID/);
  }
  expect(repo.git('status', '--short')).toBe('');
});

test.concurrent('every problem is named at once, each with its fix', async () => {
  const repo = tempRepo({
    [ADAPTER]: `retries: 50
worker: small
gates:
  - { name: policy, policy: true }
  - { name: tests, command: [no-such-program] }
  - { name: lint, command: [npm, run, lint] }
  - { name: script, command: [./run.sh] }
  - { name: review, rubric: Is it good?, reviewer: judge }
policy:
  rules: [{ name: mute, run: [harness/adapter/checks/mute] }]
models:
  judge: { api: anthropic, model: large, key_env: NO_SUCH_KEY }
`,
    'run.sh': 'exit 0',
    'package.json': '{"devDependencies": {"eslint": "9"}}',
    'pyproject.toml': '[project]\n',
    'shop.py': '',
    'harness/adapter/checks/mute': '#!/bin/sh\n',
    'harness/adapter/samples/mute/fail.txt': '',
    'harness/adapter/samples/mute/pass.txt': '',
  });
  await repo.gatebench('init', '--defaults', '--host', 'claude,codex,gemini');
  repo.write({ 'harness/core/gatebench': '#!/usr/bin/env node\n', '.gemini/settings.json': '{}' });

  const result = await doctor(repo, { '.codex/config.toml': 'model = "x"\n' });
  expect(result.code).toBe(1);
  expect(
    Object.fromEntries(problems(result).map(({ name, message, fix }) => [name, `${message}: ${fix}`])),
  ).toEqual({
    core: expect.stringContaining('update --force'),
    dependencies: expect.stringContaining('npm install'),
    'python build': expect.stringContaining('py-modules = ["shop"]'),
    'gate tests': expect.stringContaining('install no-such-program'),
    'gate script': expect.stringContaining('chmod +x ./run.sh'),
    'check mute': expect.stringContaining('accepts this failing sample'),
    'reviewer judge': expect.stringContaining('NO_SUCH_KEY'),
    'claude proof': expect.stringContaining('let a write to harness/core/ through'),
    'codex trust': expect.stringContaining('/hooks'),
    'codex proof': expect.any(String),
    'gemini hooks': expect.stringContaining('gatebench gen'),
  });
  expect(result.checks['claude retries']).toMatchObject({
    status: 'warn',
    message: expect.stringContaining('after 8'),
  });
});
