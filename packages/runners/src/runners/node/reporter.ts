import type { Kit } from '../../probes/types.js';

interface Failure extends Error {
  failureType?: string;
  cause?: Partial<Error>;
  exitCode?: number | null;
  signal?: string | null;
}

interface TestEvent {
  type: string;
  data: {
    name: string;
    nesting: number;
    file?: string;
    line?: number;
    message?: string;
    skip?: unknown;
    todo?: unknown;
    details?: { type?: string; duration_ms: number; error?: Failure };
  };
}

/** A reporter that prints nothing: see `Kit`. */
export function reporter(kit: Kit) {
  const { brief, self, path } = kit;
  // Each reporter adds listeners to one stream, and Node would warn of a third.
  kit.requireFrom()('node:events').defaultMaxListeners += 10;
  const pathOf = (file = '') =>
    file.startsWith('file:') ? kit.requireFrom()('node:url').fileURLToPath(file) : path.resolve(file);

  return async function* (events: AsyncIterable<TestEvent>) {
    const report = kit.open('node');
    const names: string[] = [];
    const errors = new Map<string, string>();
    // Node tells of an error that came after a file's last test in a remark, just before the file's own result.
    let late = '';
    for await (const { type, data } of events) {
      const { name, nesting, line, details } = data;
      if (type === 'test:diagnostic' && data.message?.includes('activity after the test ended'))
        late += `${data.message}\n`;
      if (/^test:(dequeue|complete)$/.test(type) && nesting === 0 && path.resolve(name) === pathOf(data.file))
        report.add({ file: path.resolve(name), isRunning: type === 'test:dequeue' });
      if (type === 'test:start') names[nesting] = name;
      if (type === 'test:stderr')
        errors.set(pathOf(data.file), ((errors.get(pathOf(data.file)) ?? '') + data.message).slice(-4000));
      if (type !== 'test:pass' && type !== 'test:fail') continue;

      const error = details?.error;
      const isSuite = details?.type === 'suite';
      if (isSuite && (!error || error.failureType === 'subtestsFailed')) continue;
      const file = pathOf(data.file ?? name);
      const isFile = nesting === 0 && path.resolve(name) === file;
      const isSkipped = [data.skip, data.todo].some((mark) => mark !== undefined && mark !== false);
      const status = isSkipped ? 'skipped' : error ? 'failed' : 'passed';
      const printed = (isFile && errors.get(file)) || '';
      const thrownAt = printed.search(/^\w*Error\b/m);
      const ending = error?.signal ?? (error?.exitCode && `exit code ${error.exitCode}`);
      const crash =
        isFile &&
        (thrownAt >= 0
          ? printed.slice(thrownAt)
          : late || printed || (ending ? `its process ended with ${ending}` : ''));
      late = '';
      report.test({
        name: isFile ? file : name,
        suites: names.slice(0, nesting),
        file,
        status,
        durationMs: details?.duration_ms,
        line: isFile ? undefined : line,
        message: crash || (error?.cause?.message ?? error?.message),
        stack: printed || error?.cause?.stack,
        unloaded: status === 'failed' && (isFile || isSuite) ? true : undefined,
      });
      if (brief.bail && status === 'failed') {
        report.end({ cutShort: 'node stopped at the first failure' });
        // The other reporters get the time to show it.
        setTimeout(() => self.exit(1), 20);
        for await (const _ of events);
        return;
      }
    }
    const options = `${self.env.NODE_OPTIONS} ${self.execArgv.join(' ')}`;
    const hasThreshold = /--test-coverage-(lines|branches|functions)/.test(options);
    report.end({ trouble: hasThreshold ? 'a coverage threshold may be unmet too' : undefined });
  };
}
