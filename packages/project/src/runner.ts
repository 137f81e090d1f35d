import type { runProcess } from '@gatebench/base';
import type { Project } from './project.js';
import type { GateConfig } from './schema/gate.js';

/** Starts processes as this gate should. Nothing is loaded until one is started. */
export function runnerFor(
  project: Project,
  gate: GateConfig,
  notice: (text: string) => void,
  root = project.root,
): typeof runProcess {
  return async (argv, options) => {
    const { sandboxed } = await import('./sandbox.js');
    const run = sandboxed({
      root,
      projectRoot: project.root,
      gate,
      notice,
      setting: gate.sandbox ?? project.adapter.sandbox,
    });
    return run(argv, options);
  };
}
