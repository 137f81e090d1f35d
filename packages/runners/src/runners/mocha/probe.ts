import type { EventEmitter } from 'node:events';
import type { Kit, Reported } from '../../probes/types.js';

interface Runnable {
  type?: string;
  title: string;
  file?: string;
  duration?: number;
  titlePath(): string[];
  currentRetry?(): number;
}

interface Suite extends EventEmitter {
  file?: string;
  tests: Runnable[];
  suites: Suite[];
  hasOnly(): boolean;
  filterOnly(): void;
  bail(value: boolean): void;
}

interface Mocha {
  files: string[];
  suite: Suite;
  options: { parallel?: boolean; bail?: boolean; grep?: unknown };
}

/** Mocha takes one reporter only, so we listen beside it: see `Kit`. */
export function probe(kit: Kit, script: string): void {
  const { brief } = kit;
  const home = /^(.*\/mocha)\/(bin\/_?mocha|lib\/cli\/cli)/.exec(script)?.[1];
  if (!home) return;
  if (kit.isIdle()) kit.rest('mocha');
  const loaded = kit.requireFrom(script)(home);
  const { prototype } = loaded.default ?? loaded;
  const { run, loadFilesAsync } = prototype;
  let hasRun = false;

  /** Every file is loaded, since any of them may set up hooks and globals for the others. */
  function prune(suite: Suite): boolean {
    suite.tests = suite.tests.filter(({ file = suite.file ?? '', title }) => kit.wants(file, title));
    suite.suites = suite.suites.filter(prune);
    return suite.tests.length + suite.suites.length > 0;
  }

  function bail(suite: Suite): void {
    suite.bail(true);
    suite.suites.forEach(bail);
  }

  function listen(runner: EventEmitter, mocha: Mocha): void {
    const report = kit.open('mocha');
    let cutShort: string | undefined;
    const named = (test: Runnable) => ({
      name: test.title,
      suites: test.titlePath().slice(0, -1),
      file: test.file ?? undefined,
    });
    const record = (status: Reported['status']) => (test: Runnable, error?: Error) => {
      const isOutside = status === 'failed' && (test.type === 'hook' || !test.file);
      if (isOutside && !test.title.includes('"after all"'))
        cutShort = 'a failed hook kept tests from running';
      if (status === 'failed' && mocha.options.bail) cutShort = 'mocha stopped at the first failure';
      report.test({
        ...named(test),
        status,
        durationMs: test.duration ?? undefined,
        tries: (test.currentRetry?.() ?? 0) + 1,
        message: error?.message,
        stack: error?.stack,
        unloaded: isOutside || undefined,
      });
    };
    runner.on('pass', record('passed')).on('fail', record('failed')).on('pending', record('skipped'));
    runner.on('test', (test) => report.add({ began: named(test) }));
    runner.once('end', () => report.end({ cutShort }));
  }

  prototype.loadFilesAsync = async function (this: Mocha, ...options: unknown[]) {
    if (!kit.isArmed()) return loadFilesAsync.apply(this, options);
    // Until now this process may have been about to start another, with flags for Node.
    kit.disarm();
    let file = '';
    this.suite.on('pre-require', (_, loading) => {
      file = loading;
    });
    try {
      return await loadFilesAsync.apply(this, options);
    } catch (error) {
      const { message, stack } = error as Error;
      const report = kit.open('mocha');
      report.test({ name: file, suites: [], file, status: 'failed', unloaded: true, message, stack });
      report.end({ cutShort: 'mocha runs nothing when a file does not load' });
      throw error;
    }
  };

  prototype.run = function (this: Mocha, ...options: unknown[]) {
    if (hasRun) return run.apply(this, options);
    hasRun = true;
    kit.disarm();
    if (brief.bail) bail(this.suite);
    this.options.bail ||= brief.bail;
    if (brief.only && this.options.parallel) {
      this.files = this.files.filter((file) => kit.wants(file));
      this.options.grep ??= kit.namePattern();
    } else if (brief.only) {
      if (this.suite.hasOnly()) this.suite.filterOnly();
      prune(this.suite);
    }
    const runner = run.apply(this, options);
    listen(runner, this);
    return runner;
  };
}
