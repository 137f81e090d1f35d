import { expect, test } from 'vitest';
import { tempDir } from '#testing';
import { runSandboxed } from '../src/index.js';

// The stand-in confines nothing: these tests cover the profile's text and the reading of the result.
const RECORDS_AND_RUNS = `#!/bin/sh
while [ "$1" = -D ] || [ "$1" = -p ]; do printf '%s\\n' "$2" >> seen; shift 2; done
exec "$@"`;

async function run(argv, { standIn = RECORDS_AND_RUNS, network = false } = {}) {
  const project = tempDir({ 'bin/sandbox-exec': standIn, plain: '' }, 'a "quoted" name');
  const ran = await runSandboxed(argv, {
    platform: 'darwin',
    cwd: project.root,
    env: { PATH: `${project.path('bin')}:/bin:/usr/bin` },
    confinement: {
      writable: [project.root],
      readOnly: [project.path('.git')],
      hidden: [project.path('state')],
      network,
    },
  });
  return { ran, project };
}

test('the profile opens the project, then closes .git and the key', async () => {
  const { project } = await run(['true']);
  const seen = project.read('seen');
  const paths = new Map([...seen.matchAll(/^(P\d+)=(.*)$/gm)].map(([, name, path]) => [name, path]));
  const rules = [...seen.matchAll(/^\((.*file-.*) \(subpath \(param "(P\d+)"/gm)];
  expect(rules.slice(-3).map(([, verdict, name]) => [verdict, paths.get(name)])).toEqual([
    ['allow file-read* file-write*', project.root],
    ['deny file-write*', project.path('.git')],
    ['deny file-read* file-write*', project.path('state')],
  ]);
  expect(seen).toContain('(deny network*)');
  expect((await run(['true'], { network: true })).project.read('seen')).not.toContain('network');
});

test.each([
  [['sh', '-c', 'exit 65'], { ended: 'exit', code: 65 }],
  [['no-such-tool'], { ended: 'not-started', reason: 'no-such-tool was not found on the PATH' }],
  [['./gone'], { ended: 'not-started', reason: './gone does not exist' }],
  [['./plain'], { ended: 'not-started', reason: expect.stringContaining('is not executable') }],
])('%j ends as it would outside', async (argv, ending) => {
  expect((await run(argv)).ran).toMatchObject(ending);
});

test("sandbox-exec's own failure is not the command's", async () => {
  const { ran } = await run(['true'], { standIn: '#!/bin/sh\necho "sandbox-exec: not permitted"; exit 71' });
  expect(ran).toMatchObject({ ended: 'not-started', rule: 'setup/sandbox' });
});
