import type { Kit } from '../../probes/types.js';

interface FileResult {
  testFilePath: string;
  displayName?: { name: string };
  failureMessage?: string;
  testExecError?: Error;
  testResults: {
    title: string;
    ancestorTitles: string[];
    status: string;
    duration?: number | null;
    invocations?: number;
    failureMessages: string[];
  }[];
}

/** See `Kit`. */
export function reporter(kit: Kit) {
  // Jest calls it with `new`.
  return function Reporter(settings: { coverageThreshold?: object; collectCoverage: boolean }) {
    const report = kit.open('jest');
    let files = 0;
    return {
      onTestStart: ({ path }: { path: string }) => report.add({ file: path, isRunning: true }),
      onTestResult(
        _: unknown,
        { testFilePath: file, displayName, testExecError, failureMessage, testResults }: FileResult,
      ) {
        files++;
        report.add({ file, isRunning: false });
        const shared = { file, variant: displayName?.name };
        for (const { title, ancestorTitles, status, duration, invocations, failureMessages } of testResults) {
          report.test({
            ...shared,
            name: title,
            suites: ancestorTitles,
            status: status === 'passed' || status === 'failed' ? status : 'skipped',
            durationMs: duration ?? undefined,
            tries: invocations,
            message: failureMessages[0],
            stack: failureMessages[0],
          });
        }
        if (!testExecError) return;
        const message = testExecError.message || failureMessage;
        report.test({
          ...shared,
          name: file,
          suites: [],
          status: 'failed',
          unloaded: true,
          message,
          stack: failureMessage,
        });
      },
      onRunComplete(_: unknown, totals: { numTotalTestSuites: number }) {
        const hasThreshold = settings.collectCoverage && settings.coverageThreshold;
        report.end({
          cutShort: files < totals.numTotalTestSuites ? 'jest stopped before its last test' : undefined,
          trouble: hasThreshold ? 'a coverage threshold may be unmet too' : undefined,
        });
      },
    };
  };
}
