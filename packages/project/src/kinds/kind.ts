import type { runProcess } from '@gatebench/base';
import type { Gate } from '@gatebench/gates';
import type { TreeBase } from '@gatebench/manifest/bases';
import type { Project } from '../project.js';
import type { GateConfig, Kind } from '../schema/gate.js';

export interface KindContext {
  /** Its adapter is the one in force, which may be the base's. */
  project: Project;
  /**
   * The folder against which to resolve every file that is a rule: a word list, an executable check, the policy
   * baseline, a rubric, criteria. It is the root, or a copy of the base's rules while today's are looser.
   */
  rulesRoot: string;
  /** The merge base if one was asked for, else the turn's baseline, else HEAD, if there is one. */
  base(): Promise<TreeBase | undefined>;
  /** Runs a process as this gate should: in its sandbox, with secrets masked, and able to write in `root`. */
  runner(gate: GateConfig, root?: string): typeof runProcess;
  /** Tells the person something that is no finding. */
  notice(text: string): void;
}

/**
 * The parts of a gate that its kind decides. The gate's keys in the adapter are already in its version, so
 * `version` holds only what else the outcome depends on. This is called for every `check` and `status`:
 * a judge is imported inside the check.
 */
export type GateParts = Pick<Gate, 'check' | 'version' | 'inputs' | 'files' | 'includeIgnored'>;

export type MakeGate<K extends Kind> = (
  gate: GateConfig<K>,
  context: KindContext,
) => GateParts | Promise<GateParts>;
