import type { Finding, GateVerdict, Verdict } from '@gatebench/base';
import { fatalFirst } from './findings.js';

/** How findings are placed for a system that sees the whole repository. */
export interface Placing {
  /** From the top of the repository to the project's root: empty, or ending in `/`. */
  prefix: string;
  /** Where to show a finding that names no file, since such a system hides those. */
  fallbackPath: string;
}

export interface Problem extends Finding {
  /** The gate that found it, if one did. */
  gate?: GateVerdict;
}

/** Every finding of a verdict, the fatal ones first. A gate that is red without saying why gets one. */
export function problemsOf({ gates, loosened, findings = [] }: Verdict): Problem[] {
  const ofGates = gates.flatMap((gate) => {
    const isExplained =
      ['passed', 'blocked'].includes(gate.state) ||
      gate.findings.some(({ severity }) => severity === 'fatal');
    const unexplained: Finding = {
      rule: `gate/${gate.state}`,
      severity: 'fatal',
      message: `this gate is ${gate.state}`,
    };
    return (isExplained ? gate.findings : [unexplained, ...gate.findings]).map((finding) => ({
      ...finding,
      gate,
    }));
  });
  return fatalFirst([...loosened, ...ofGates, ...findings]);
}

export function placeOf({ path, line }: Finding, { prefix, fallbackPath }: Placing) {
  return { path: prefix + (path ?? fallbackPath), line: Math.max(1, (path === undefined ? 1 : line) ?? 1) };
}
