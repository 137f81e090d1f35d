import { type Finding, once } from '@gatebench/base';
import { type Bases, isApproved, openBases, type Worktree } from '@gatebench/baseline';
import type { Comparison } from '@gatebench/gates';
import { openTree } from '@gatebench/manifest';
import type { TreeBase } from '@gatebench/manifest/bases';
import { type Project, treeOptions } from '@gatebench/project';
import { ignoredSourceIn } from './command-guards.js';
import { comparedWith } from './compared-with.js';
import { openDependencies, type ProjectDependencies } from './dependencies/index.js';
import type { PlanOptions } from './options.js';
import { APPROVED, approvedWarnings } from './rules/approved.js';
import { type Approvable, type Consent, consented, digestOf } from './rules/consent.js';
import { compareWith, ownRules, type Rules, rulesFrom } from './rules/in-force.js';
import { looseningsOf } from './rules/loosening.js';
import { worktreeOf } from './worktree.js';

/** All that a command settles before it looks at any gate. */
export interface Resolved {
  /** With the working tree's adapter, which need not be the one in force. */
  project: Project;
  options: PlanOptions;
  worktree: Worktree;
  bases: Bases;
  rules: Rules;
  /** The gates that are new since the base, or defined otherwise. */
  redefined: readonly string[] | 'all';
  dependencies: ProjectDependencies;
  baseOfTests: Comparison;
  ignoredSource(): Promise<Finding[]>;
  /** The units that moved or went, and the tests in no unit. */
  outOfSight(): Promise<Finding[]>;
  consent: Consent;
  /** The loosened rules, while no person has consented to them. */
  awaited: Approvable[];
  /** What belongs to the project and to no gate. */
  findings: Finding[];
}

function consentIn(worktree: Worktree, { base, accept = [] }: PlanOptions): Consent {
  return (items) => {
    const isAllAccepted = accept.includes(digestOf(items));
    return items.map((item) => {
      if (isAllAccepted || accept.includes(digestOf([item]))) return 'accepted with --accept';
      // A judgement against a base is the same on every machine, so this one's approvals play no part in it.
      return base === undefined && item.parts.every((part) => isApproved(worktree, part))
        ? APPROVED
        : undefined;
    });
  };
}

/** The rules in force, given how the working tree's differ from the base's. */
async function rulesFor(
  project: Project,
  base: TreeBase | undefined,
  consent: Consent,
  options: PlanOptions,
  outOfSight: () => Promise<Finding[]>,
) {
  const own = { rules: ownRules(project), awaited: [], findings: [], redefined: [] };
  if (!base) return own;
  const comparison = await compareWith(project, base, 'all', options);
  const findings: Finding[] = [];
  if (comparison.noRules === 'absent' && options.base !== undefined) {
    const message = `${base.label} has no adapter, so this branch is judged by its own`;
    findings.push({ rule: 'base/no-adapter', severity: 'warn', message });
  }
  const items = await looseningsOf(project, base, comparison, options, await outOfSight());
  const awaited: Approvable[] = [];
  for (const [index, how] of consent(items).entries()) {
    const item = items[index] as Approvable;
    if (how) findings.push(...item.findings.map((finding) => consented(finding, how)));
    else awaited.push(item);
  }
  const loosened = awaited.flatMap((item) => item.findings);
  const rules = awaited.length > 0 ? { ...rulesFrom(project, comparison), loosened } : own.rules;
  return { rules, awaited, findings, redefined: comparison.redefined };
}

export async function resolve(project: Project, options: PlanOptions): Promise<Resolved> {
  const { root } = project;
  const { fresh, worktree = worktreeOf(root, async () => project) } = options;
  const tree = openTree({ ...treeOptions(project), rehash: fresh });
  const bases = await openBases(worktree, { root, ...tree }, options.base);
  const consent = consentIn(worktree, options);
  const approved = options.base === undefined ? await approvedWarnings(project, bases.head) : [];
  const outOfSight = once(async () =>
    project.adapter.gates.some(({ units }) => units)
      ? (await import('./units/index.js')).outOfSight(project, bases.baseOfTests)
      : [],
  );
  const { rules, awaited, findings, redefined } = await rulesFor(
    project,
    bases.base,
    consent,
    options,
    outOfSight,
  );
  return {
    ...{ project, options, worktree, bases, consent, rules, awaited, redefined },
    findings: [...approved, ...findings],
    baseOfTests: comparedWith(bases.baseOfTests),
    ignoredSource: ignoredSourceIn(root, rules.project.adapter.gates, bases.baseOfTests),
    outOfSight,
    dependencies: openDependencies(rules.project, fresh),
  };
}
