import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** Keeps the tests away from the developer's own sealing key, git configuration and agent session. */
export default function setup() {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'gatebench-test-')));
  writeFileSync(
    join(home, 'gitconfig'),
    '[user]\nname = Test\nemail = test@example.com\n[init]\ndefaultBranch = main\n[gc]\nauto = 0\n' +
      '[protocol "file"]\nallow = always\n[maintenance]\nauto = false\n[core]\nfsync = none\n',
  );
  // Git's own template has a dozen sample hooks to copy into each repository.
  const template = join(home, 'template');
  for (const folder of ['hooks', 'info']) mkdirSync(join(template, folder), { recursive: true });
  for (const name of Object.keys(process.env)) {
    if (/^(GIT_|GATEBENCH_|GITHUB_|CLAUDE|GEMINI_|COPILOT_|CODEX_|FORCE_COLOR)/.test(name))
      delete process.env[name];
  }
  // Node reads this file at every start, which triples the cost of a short process. Only installs need it.
  if (process.env.NODE_EXTRA_CA_CERTS) process.env.TEST_CA_CERTS = process.env.NODE_EXTRA_CA_CERTS;
  delete process.env.NODE_EXTRA_CA_CERTS;
  Object.assign(process.env, {
    TEST_SCRATCH: home,
    XDG_STATE_HOME: join(home, 'state'),
    GIT_CONFIG_GLOBAL: join(home, 'gitconfig'),
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_TEMPLATE_DIR: template,
    npm_config_update_notifier: 'false',
    // esbuild and Go's own tools otherwise spend much of their time collecting garbage.
    GOGC: '400',
  });
  // Node's own removal is several times slower. Vitest ends its workers meanwhile, so this must not block.
  return () => promisify(execFile)('rm', ['-rf', home]);
}
