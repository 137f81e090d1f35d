import { type Finding, groupBy, type Outcome, outcomeOf, sha256 } from '@gatebench/base';
import type { Check, CheckContext } from '@gatebench/gates';
import type { GateConfig } from '@gatebench/project';
import { kindOf } from '@gatebench/project/kinds';
import { readCurrent, stampOf } from '../stamps.js';

/** The least that a person can consent to: what was found in one file, or in one review. */
export interface Approvable {
  /** The gate, or the loosened rules. The items of one subject can be accepted together. */
  subject: string;
  findings: Finding[];
  /** One digest for each fact that it rests on. None names a commit, so they hold on any base. */
  parts: string[];
  /** The files whose change it is about. */
  paths: string[];
  /** What a baseline that moved past its files would no longer show: `rules`, or a `change` to the work. */
  about: 'rules' | 'change' | 'files';
}

/** How a person consented to each of one subject's items, to complete "this was …". Undefined where they have not. */
export type Consent = (items: readonly Approvable[]) => (string | undefined)[];

export const partOf = (...fact: unknown[]) => sha256(JSON.stringify(fact));

/** For `--accept`. */
export function digestOf(items: readonly Approvable[]): string {
  return sha256([...new Set(items.flatMap(({ parts }) => parts))].sort().join());
}

/** What would have settled a finding no longer applies once a person has consented. */
export function consented({ fix: _, ...finding }: Finding, how: string): Finding {
  return { ...finding, severity: 'warn', message: `${how}: ${finding.message}` };
}

function itemsOf(gate: GateConfig, { root, unit, manifest }: CheckContext, outcome: Outcome): Approvable[] {
  const subject = unit === '.' ? `the gate ${gate.name}` : `the gate ${gate.name} in ${unit}`;
  const fatal = outcome.findings.filter(({ severity }) => severity === 'fatal');
  const part = (...fact: unknown[]) => partOf(gate.name, unit, ...fact);
  // A review is of all its files together, and the model's words for one rejection may vary.
  if (kindOf(gate).approval === 'files' || fatal.length === 0)
    return [{ subject, findings: fatal, parts: [part(manifest.digest)], paths: [], about: 'files' }];

  return [...groupBy(fatal, ({ path }) => path)].map(([path, findings]) => {
    const stamp = path && stampOf(readCurrent(root, path));
    const parts = findings.flatMap(({ rule, subjects = [] }) =>
      subjects.length > 0
        ? subjects.map((each) => part(rule, path, stamp, each))
        : part(rule, path, stamp ?? manifest.digest),
    );
    return { subject, findings, parts, paths: path ? [path] : [], about: 'change' };
  });
}

/** Turns the findings that a person has consented to, on these exact bytes, into warnings. The rest are `awaited`. */
export function withConsent(
  check: Check,
  gate: GateConfig,
  consent: Consent,
  awaited: Map<string, Approvable[]>,
): Check {
  async function run(context: CheckContext): Promise<Outcome> {
    const outcome = await check(context);
    const slot = `${gate.name}\0${context.unit}`;
    awaited.delete(slot);
    if (outcome.status !== 'fail') return outcome;
    const items = itemsOf(gate, context, outcome);
    const given = consent(items);
    awaited.set(
      slot,
      items.filter((_, index) => !given[index]),
    );
    const how = new Map(items.flatMap(({ findings }, index) => findings.map((each) => [each, given[index]])));
    const findings = outcome.findings.map((finding) => {
      const way = how.get(finding);
      return way ? consented(finding, way) : finding;
    });
    return given.every(Boolean) ? { ...outcome, ...outcomeOf(findings) } : { ...outcome, findings };
  }
  return Object.assign(run, { traits: check.traits });
}
