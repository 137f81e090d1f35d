import { resolve } from 'node:path';
import {
  describeEnding,
  didNotRun,
  type Finding,
  type Outcome,
  outcomeOf,
  pathWithin,
  type Ran,
  type RunOptions,
  runProcess,
} from '@gatebench/base';
import { createMasker } from '../mask.js';

/** Well inside macOS's limit on arguments and environment together, and bubblewrap's on their number. */
const BATCH_BYTES = 96 * 1024;
const BATCH_FILES = 4000;
const MOST_FINDINGS = 10_000;
const LONGEST_MESSAGE = 500;
const REPORT_LINE = /^(?!\d+:)(\S.{0,1024}?):(\d{1,9}):(?:\d+:)?[ \t]*(\S.*)$/gm;

export type Runner = (argv: readonly string[], options: RunOptions) => Promise<Ran>;

export interface CheckOptions {
  /** The working folder; paths are relative to it. */
  root: string;
  /** The name that its findings carry. */
  rule: string;
  env?: NodeJS.ProcessEnv;
  timeoutMs?: number;
  signal?: AbortSignal;
  /** Default: `runProcess`. */
  run?: Runner;
}

function batches(files: readonly string[]): string[][] {
  const all: string[][] = [[]];
  let bytes = 0;
  for (const file of files) {
    const size = Buffer.byteLength(file) + 11;
    if (bytes + size > BATCH_BYTES || all.at(-1)?.length === BATCH_FILES) {
      all.push([]);
      bytes = 0;
    }
    bytes += size;
    all.at(-1)?.push(file.startsWith('-') ? `./${file}` : file);
  }
  return all;
}

async function runBatch(argv: readonly string[], files: string[], options: CheckOptions): Promise<Outcome> {
  const { root, rule, run = runProcess, ...limits } = options;
  const ownFiles = new Set(argv.map((word) => resolve(root, word)));
  const reports: Omit<Finding, 'severity'>[] = [];
  const ran = await run([...argv, ...files], {
    ...limits,
    cwd: root,
    mask: createMasker(),
    onOutput(lines) {
      for (const [, path = '', line, message = ''] of lines.matchAll(REPORT_LINE)) {
        // An interpreter reports a mistake in the script itself in the same form.
        if (reports.length === MOST_FINDINGS || (ownFiles.has(resolve(root, path)) && !files.includes(path)))
          continue;
        const place = { path: pathWithin(root, path) ?? path, line: Math.max(1, Number(line)) };
        reports.push({ rule, message: message.trimEnd().slice(0, LONGEST_MESSAGE), ...place });
      }
    },
  });

  const code = ran.ended === 'exit' ? ran.code : undefined;
  const ending = `${argv[0]} ${describeEnding(ran)}`;
  const output = ran.output && `\n${ran.output}`;
  if (code === 0) return outcomeOf([]);
  if ((code === 1 || code === 2) && reports.length > 0)
    return outcomeOf(reports.map((report) => ({ ...report, severity: code === 1 ? 'fatal' : 'warn' })));
  if (code === 1) return outcomeOf([{ rule, severity: 'fatal', message: ending + output }]);
  const why = code === 2 ? ' and printed no "path:line: message" line' : '';
  return didNotRun(rule, `the check did not run: ${ending}${why}${output}`);
}

/**
 * Runs an executable check on `files`, or once with none. Exit 0 passes, 1 is fatal, and 2 warns if it printed
 * a `path:line: message` line. Anything else has the status `error`: the check did not run.
 */
export async function runCheck(
  argv: readonly string[],
  files: readonly string[],
  options: CheckOptions,
): Promise<Outcome> {
  let findings: Finding[] = [];
  for (const batch of batches(files)) {
    const outcome = await runBatch(argv, batch, options);
    findings = findings.concat(outcome.findings);
    if (outcome.status === 'error') return { status: 'error', findings };
  }
  return outcomeOf(findings);
}
