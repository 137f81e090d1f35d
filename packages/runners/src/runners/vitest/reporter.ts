import type { Kit } from '../../probes/types.js';
import type { Configured, ReporterClass, Task, Vitest, VitestModule } from './types.js';

/** See `Kit`. */
export function reporter(kit: Kit) {
  const { brief, self, path } = kit;
  const report = kit.open('vitest');
  let isCut = false;

  const { resolve } = kit.requireFrom(kit.fs.realpathSync(self.argv[1] ?? ''));
  const entry = (name: string) => kit.load<VitestModule>(resolve(`vitest/${name}`));

  async function configuredFor({ vite, server, config }: Vitest): Promise<Configured[]> {
    const { test, configFile, mode } = (vite ?? server)?.config ?? {};
    const isOurs = (each: Configured) => Array.isArray(each) && each[0].startsWith(brief.exchange);
    const listed = [test?.reporters ?? []].flat() as Configured[];
    if (!listed.some(isOurs)) return listed;
    // Vitest 5 keeps no trace of what the flag replaced.
    const again =
      configFile &&
      (await (await entry('node')).resolveConfig({ root: config.root, config: configFile, mode }));
    return again ? ([again.test?.reporters ?? []].flat() as Configured[]) : [];
  }

  async function custom(name: string, { config, runner }: Vitest): Promise<ReporterClass> {
    const named = name === 'html' ? '@vitest/ui/reporter' : name;
    const id = name.startsWith('.') ? path.resolve(config.root, name) : named;
    return (await ('executeId' in runner ? runner.executeId(id) : runner.import(id))).default;
  }

  /** Our flag put those of the settings aside, unless the command's own flags had done so. */
  async function restoreReporters(vitest: Vitest): Promise<void> {
    if (self.argv.filter((word) => /^--reporters?\b/.test(word)).length > 1) return;
    const configured = await configuredFor(vitest);
    const usual = ['default', ...(self.env.GITHUB_ACTIONS === 'true' ? ['github-actions'] : [])];
    const known = (await entry('node')).ReportersMap ?? (await entry('reporters')).ReportersMap;
    for (const each of configured.length > 0 ? configured : usual) {
      const [name, options = {}] = Array.isArray(each) ? each : [each];
      const made =
        typeof name === 'string' ? new (known[name] ?? (await custom(name, vitest)))(options) : name;
      vitest.reporters.push(made);
      await made.onInit?.(vitest);
    }
  }

  function record(task: Task, suites: string[], file: Task): void {
    const { state, duration, retryCount = 0, errors = [] } = task.result ?? { state: task.mode };
    const error = errors.at(retryCount > 0 ? -1 : 0);
    const isLeftOut = task.mode === 'skip' || task.mode === 'todo' || state === 'skip';
    const hasRun = state === 'pass' || state === 'fail';
    if (task.tasks)
      for (const inner of task.tasks) record(inner, task === file ? [] : [...suites, task.name], file);
    else if (!hasRun && !isLeftOut) isCut = true;
    if (task.tasks ? !(error && state === 'fail') : !hasRun && !isLeftOut) return;
    report.test({
      name: task === file ? file.filepath : task.name,
      suites,
      file: file.filepath,
      variant: [file.projectName, file.meta?.typecheck && 'types'].filter(Boolean).join(' '),
      status: state === 'fail' ? 'failed' : state === 'pass' ? 'passed' : 'skipped',
      durationMs: duration,
      tries: retryCount + 1,
      message: error && [error.message, error.diff].filter(Boolean).join('\n'),
      stack: error?.stack,
      unloaded: task.tasks ? true : undefined,
    });
  }

  return class {
    onTestModuleQueued({ moduleId }: { moduleId: string }) {
      report.add({ file: moduleId, isRunning: true });
    }

    onTestModuleEnd({ moduleId }: { moduleId: string }) {
      report.add({ file: moduleId, isRunning: false });
    }

    async onInit(vitest: Vitest) {
      await restoreReporters(vitest);
      const { runFiles, config, state } = vitest;
      if (brief.only) config.passWithNoTests = true;
      // Vitest runs no files when it finds none.
      const endIdle = (code: number) => code === 0 && report.end();
      self.once('exit', endIdle);
      vitest.runFiles = async (all, ...rest) => {
        self.off('exit', endIdle);
        const wanted = all.filter((each) => kit.wants('moduleId' in each ? each.moduleId : each[1]));
        const result =
          wanted.length > 0 || !brief.only
            ? await runFiles.call(vitest, wanted, ...rest)
            : { testModules: [], unhandledErrors: [] };
        const files = state.getFiles();
        for (const file of files) record(file, [], file);
        const hasBailed = config.bail && files.some((file) => file.result?.state === 'fail');
        const hasThreshold = config.coverage.enabled && config.coverage.thresholds;
        report.end({
          cutShort: isCut || hasBailed ? 'vitest stopped before its last test' : undefined,
          trouble:
            state.getUnhandledErrors().length > 0
              ? 'vitest caught an error outside the tests'
              : hasThreshold
                ? 'a coverage threshold may be unmet too'
                : undefined,
        });
        return result;
      };
    }
  };
}
