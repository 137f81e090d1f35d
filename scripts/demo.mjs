// Gates a copy of examples/cart from red to green. Given arguments, it runs the built program with them instead.
import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const cli = fileURLToPath(new URL('../apps/gatebench/dist/cli.js', import.meta.url));
const gatebench = (args, options) =>
  spawnSync(process.execPath, [cli, ...args], { stdio: 'inherit', ...options }).status;

if (process.argv.length > 2)
  process.exit(gatebench(process.argv.slice(2), { cwd: process.env.INIT_CWD }) ?? 1);

const scratch = mkdtempSync(join(tmpdir(), 'gatebench-demo-'));
const cwd = join(scratch, 'cart');
const source = join(cwd, 'src/total.js');
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

function step(story, args, expected) {
  console.log(`\n# ${story}\n$ gatebench ${args.join(' ')}`);
  const status = gatebench(args, { cwd, env: { ...process.env, XDG_STATE_HOME: join(scratch, 'state') } });
  if (status === expected) return;
  console.error(`The demo expected exit ${expected}, and got ${status}.`);
  process.exit(1);
}

function git(...args) {
  const settings = [
    'user.name=demo',
    'user.email=demo@example.com',
    'commit.gpgsign=false',
    'core.hooksPath=/dev/null',
  ];
  spawnSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], { cwd });
}

cpSync(new URL('../examples/cart', import.meta.url), cwd, { recursive: true });
git('init');
step('Stamp a small project that has a bug.', ['init', '--defaults'], 0);
git('add', '--all');
git('commit', '--message', 'Start');
step('Its test fails, so the work is not done.', ['check'], 1);

writeFileSync(source, readFileSync(source, 'utf8').replace('item.cents', 'item.cents * item.quantity'));
step('Fix the bug.', ['check'], 0);
step('Nothing has changed, so nothing runs.', ['check'], 0);

appendFileSync(source, '// One more edit.\n');
step('Any edit reopens the gates that cover the file.', ['status'], 1);
