import { type Finding, once } from '@gatebench/base';
import { openTree } from '@gatebench/manifest';
import { baselineInForce, isApproved, lastGreenBaseline } from '@gatebench/turn';
import type { CheckOptions } from '../check.js';
import type { Project } from '../project.js';
import { treeOptions } from '../tree.js';
import { worktreeOf } from '../worktree.js';
import { APPROVED, approvedWarnings } from './approved.js';
import { type Consent, consentedWarnings } from './consent.js';
import { compareWith, ownRules, rulesFrom } from './in-force.js';
import { looseningOf } from './loosening.js';

const loadBases = () => import('@gatebench/manifest/bases');

/** What the work is compared with, which rules that puts in force, and what a person has consented to. */
export async function standpoint(today: Project, options: CheckOptions) {
  const { root } = today;
  const { accept = [] } = options;
  const worktree = worktreeOf(root);
  const files = { root, ...openTree({ ...treeOptions(today), rehash: options.fresh }) };
  const atHead = once(async () => (await loadBases()).headBase(files));
  const base =
    options.base === undefined
      ? await baselineInForce(worktree)
      : await (await loadBases()).mergeBase(files, options.base);

  const consent: Consent = {
    awaited: new Map(),
    given({ digest, parts }) {
      if (accept.includes(digest)) return 'accepted with --accept';
      // A judgement against a base is the same on every machine, so this one's approvals play no part in it.
      return options.base === undefined && parts.every((part) => isApproved(worktree, part))
        ? APPROVED
        : undefined;
    },
  };

  const findings: Finding[] = options.base === undefined ? await approvedWarnings(today, atHead) : [];
  const comparison = base && (await compareWith(today, base, options));
  let rules = comparison ? rulesFrom(today, comparison) : ownRules(today);
  const item = base && comparison && (await looseningOf(today, base, comparison, options));
  const how = item && consent.given(item);
  if (item && how) {
    findings.push(...consentedWarnings(item.findings, how));
    rules = ownRules(today);
  } else if (item) {
    consent.awaited.set(item.subject, item);
    rules = { ...rules, loosened: item.findings };
  }
  if (comparison?.noRules === 'absent' && options.base !== undefined) {
    const message = `${base?.label} has no adapter, so this branch is judged by its own`;
    findings.push({ rule: 'base/no-adapter', severity: 'warn', message });
  }
  const atLastGreen = once(() => lastGreenBaseline(worktree));
  return {
    ...{ worktree, rules, consent, findings, base },
    baseOrHead: async () => base ?? atHead(),
    // While the files are those that a green stop judged, its verdict on the tests stands.
    baseOfTests: async () => base ?? (await atLastGreen()) ?? atHead(),
  };
}
