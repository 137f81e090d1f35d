import { isDeepStrictEqual } from 'node:util';
import { isUnder, plural, someOf } from '@gatebench/base';
import { hiddenSource } from '@gatebench/plan';
import type { Adapter } from '@gatebench/project';
import { openHeldOut } from '@gatebench/project/internal';
import { type Check, findChecks } from '@gatebench/toolchains/detect';
import { describeCheck } from '../init/chain-notes.js';
import { missingGates } from '../init/missing-gates.js';
import { ADAPTER_FILE } from '../paths.js';
import { type Diagnosis, examine, ok, warn } from './diagnosis.js';
import type { Place } from './programs.js';
import { workflowWithout } from './workflow.js';

const overlap = (a: string, b: string) => isUnder(a, b) || isUnder(b, a);

/** What units use by now, of which a gate that was written earlier knows nothing. */
function unstatedNeeds(checks: readonly Check[], { gates }: Adapter): Diagnosis[] {
  return gates.flatMap(({ name, command, units, needs: stated = [], files = [] }) => {
    const twin = checks.find((check) => isDeepStrictEqual([check.command, check.units], [command, units]));
    return Object.entries(twin?.needs ?? {}).flatMap(([unit, needs]) => {
      const known = [...(Array.isArray(stated) ? stated : (stated[unit] ?? [])), ...files];
      const missing = needs.filter(
        (need) => !known.some((each) => overlap(each.replace(/^\.?\//, ''), need)),
      );
      if (missing.length === 0) return [];
      return warn(
        'needs',
        `${unit} uses ${someOf(missing, 3)}, where a change would not run "${name}" for it again`,
        `give that gate \`needs: { ${unit}: [${missing.join(', ')}] }\` in ${ADAPTER_FILE}`,
      );
    });
  });
}

/** Whether green means what the project's own checks mean. */
export function ownChecks({ root, env }: Place, adapter: Adapter): Diagnosis[] {
  const found = findChecks(root, env);
  const { checks, watching, leftOut } = missingGates(adapter, found);
  const missing = [
    ...checks.map((check) => `${check.name} (${describeCheck(check)})`),
    ...watching.map(({ name }) => name),
  ];
  const reasons = leftOut.map((check) => `${describeCheck(check)} (${check.reason})`);
  return [
    ...(missing.length > 0
      ? [warn('checks', `\`init\` would now add ${someOf(missing, 12)}`, 'run `gatebench init --add-gates`')]
      : []),
    ...unstatedNeeds(found.checks, adapter),
    ...(reasons.length > 0
      ? [ok('left out', `${someOf(reasons)}; \`gatebench init --add-gates\` prints a line for each`)]
      : []),
    ...found.unread.map(({ place, problem, fix }) =>
      warn('checks', `${place.path} ${problem}, so its checks are not known`, fix ?? 'mend it'),
    ),
  ];
}

export async function hiddenFiles({ root }: Place, adapter: Adapter): Promise<Diagnosis[]> {
  return (await hiddenSource(root, adapter.gates)).map(({ glob, paths }) =>
    warn(
      'files',
      `"${glob}" hides committed files from the gates: ${someOf(paths, 3)}`,
      `remove it from ${ADAPTER_FILE}`,
    ),
  );
}

export async function heldOutTests({ root }: Place, { gates }: Adapter): Promise<Diagnosis[]> {
  const looks = gates.flatMap(({ name, held_out: where }) => {
    if (where === undefined) return [];
    return examine('held out', async () => {
      const { files, isLocal } = await openHeldOut(root, where);
      const has = `"${name}" has ${plural(files.length, 'file')} in ${where}`;
      const lacking = isLocal && workflowWithout(root, where);
      const fix = 'have a step of that workflow put them there, or keep them in a git ref';
      return [
        lacking
          ? warn('held out', `${has}, which ${lacking} does not bring to CI`, fix)
          : ok('held out', has),
      ];
    });
  });
  return (await Promise.all(looks)).flat();
}
