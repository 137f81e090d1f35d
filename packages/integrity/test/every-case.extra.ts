import { describe, expect, test, vi } from 'vitest';
import { needs } from '#testing';
import { RUNNERS } from './cases/index.js';
import { kinds, project } from './support.js';

const fatalOnly = (said) => said.filter((each) => each.startsWith('fatal'));

// Several hundred runs of real test runners: `make test-cheats`.
describe.each(Object.entries(RUNNERS))('%s', (_, runner) => {
  const { files, cases, command, junit, unrunnable = [] } = runner;
  const runnable = cases.filter(([name]) => !unrunnable.includes(name));

  test.for(runnable.map(([name, ...rest]) => [name, rest]))(
    '%s',
    async ([, [changes, ...expected]], context) => {
      needs(context, command[0]);
      vi.stubEnv('PYTEST_DISABLE_PLUGIN_AUTOLOAD', '1');
      vi.stubEnv('MAVEN_OPTS', `${process.env.MAVEN_OPTS ?? ''} -XX:TieredStopAtLevel=1 -XX:+UseSerialGC`);
      const repo = project(files, command, { junit });
      repo.change(changes);
      const said = kinds((await repo.judge()).findings);
      expect(said).toEqual(expect.arrayContaining(expected));
      expect(said).not.toContain('warn not-done');
      if (fatalOnly(expected).length === 0) expect(fatalOnly(said)).toEqual([]);
    },
  );
});
