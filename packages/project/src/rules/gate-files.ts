import { posix } from 'node:path';
import { decodeText, type Finding } from '@gatebench/base';
import { loosenedCriteriaOf } from '../kinds/criteria.js';
import { ADAPTER_DIR } from '../layout.js';
import type { GateConfig } from '../schema/gate.js';
import { loosening, type Version, wasChanged } from './versions.js';

const fromRoot = (path: string) => posix.join('.', path);

/** The scripts of `package.json` that a gate such as `[npm, run, lint]` runs. */
async function packageScripts({ command = [], units }: GateConfig, { read }: Version): Promise<string> {
  const [program = '', ...words] = command;
  const name = words.find((word) => !word.startsWith('-') && word !== 'run');
  if (units || !/^(npm|pnpm|yarn|bun)$/.test(program)) return '';
  try {
    const { scripts } = JSON.parse(decodeText((await read('package.json')) ?? Buffer.alloc(0)));
    return [scripts[`pre${name}`], scripts[`${name}`], scripts[`post${name}`]].filter(Boolean).join('; ');
  } catch {
    return '';
  }
}

/** The files that are a gate's rules, and that cannot be shown to be stricter once they differ. */
function opaqueFiles(gate: GateConfig, { adapter }: Version, isWatched: boolean): string[] {
  const reviewerCommand: string[] = Object(adapter.models)[gate.reviewer ?? '']?.command ?? [];
  const scripts = [...(gate.command ?? []), ...reviewerCommand].filter((word, index) => {
    const isOwnProgram =
      index === 0 && word.includes('/') && !word.startsWith('/') && !gate.units && !isWatched;
    return isOwnProgram || word.includes(`${ADAPTER_DIR}/`);
  });
  return [
    ...scripts.map((word) => word.slice(Math.max(0, word.indexOf(ADAPTER_DIR)))),
    ...(typeof gate.rubric === 'object' ? [gate.rubric.file] : []),
  ].map(fromRoot);
}

/** How the files that the base's gates name have been loosened. */
export async function loosenedGateFiles(
  before: Version,
  after: Version,
  filesAtBase: () => Promise<string[]>,
) {
  const findings: Finding[] = [];
  for (const gate of before.adapter.gates) {
    // How the tests are run is for the integrity gate to judge, since it can tell an honest change.
    const isWatched = before.adapter.gates.some(({ integrity }) => integrity?.gate === gate.name);
    for (const path of opaqueFiles(gate, before, isWatched)) {
      if (!(await wasChanged(path, before, after))) continue;
      findings.push(
        loosening('check', path, `the gate "${gate.name}" is judged by this file, which was changed`),
      );
    }

    const script = isWatched ? '' : await packageScripts(gate, before);
    if (script && script !== (await packageScripts(gate, after))) {
      findings.push(
        loosening(
          'check',
          'package.json',
          `the script of the gate "${gate.name}" was \`${script}\`, and was changed`,
        ),
      );
    }

    if (gate.kind === 'criteria')
      findings.push(...(await loosenedCriteriaOf(gate, before.read, after.read, filesAtBase)));
  }
  return findings;
}
