import { tempDir } from '#testing';
import { openChain } from '../src/index.js';

export const pass = { status: 'pass', findings: [] };
export const fail = { status: 'fail', findings: [{ rule: 'r', severity: 'fatal', message: 'no' }] };

/** A folder, and a way to open a new chain over it, as a new process would. `ran` lists the checks that were called. */
export function rig(files, gates) {
  const dir = tempDir(files);
  const ran = [];
  const open = (overrides = gates) =>
    openChain({
      root: dir.root,
      gates: overrides.map(({ check = () => pass, ...gate }) => ({
        version: '1',
        ...gate,
        check: Object.assign(
          (context) => {
            ran.push(context.unit === '.' ? gate.name : `${gate.name} ${context.unit}`);
            return check(context, dir);
          },
          { traits: check.traits },
        ),
      })),
    });
  return {
    ...dir,
    ran,
    open,
    check: async (options) => {
      ran.length = 0;
      return (await open()).run(options);
    },
    status: async (scope) => (await open()).status(scope),
  };
}

export const states = (verdict) => verdict.gates.map((gate) => gate.state);
