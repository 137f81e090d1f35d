import { appendFileSync } from 'node:fs';
import type { Finding, GateVerdict, Verdict } from '@gatebench/base';
import { type Io, printJson } from '@gatebench/cli';
import { tryGit } from '@gatebench/manifest/internal';
import { ADAPTER_FILE } from '@gatebench/project';
import { githubAnnotations, githubSummary, junitXml, sarifLog } from '@gatebench/report/ci';
import type { Format } from './flags.js';

/** Prints a verdict for a CI system. Its paths are relative to `root`. */
export async function printForCi(io: Io, format: Format, root: string, verdict: Verdict): Promise<void> {
  const prefix = (await tryGit(root, ['rev-parse', '--show-prefix']))?.toString().slice(0, -1) ?? '';
  const placing = { prefix, fallbackPath: ADAPTER_FILE };
  if (format === 'sarif') return printJson(io, sarifLog(verdict, placing));
  io.stdout.write(format === 'junit' ? junitXml(verdict) : githubAnnotations(verdict, placing));
  if (format === 'github' && io.env.GITHUB_STEP_SUMMARY)
    appendFileSync(io.env.GITHUB_STEP_SUMMARY, githubSummary(verdict));
}

/** A scan, as a chain of one gate. */
export function scanVerdict({
  ok,
  files,
  findings,
}: {
  ok: boolean;
  files: number;
  findings: Finding[];
}): Verdict {
  const state = ok ? 'passed' : 'failed';
  const gate: GateVerdict = {
    unit: '.',
    name: 'scan',
    kind: 'policy',
    state,
    cached: false,
    files,
    changed: [],
    findings,
  };
  return { schemaVersion: 1, ok, loosened: [], gates: [gate] };
}
