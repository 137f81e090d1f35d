import { plural, someOf } from '@gatebench/base';
import { hiddenSource } from '@gatebench/plan';
import type { Adapter } from '@gatebench/project';
import { openHeldOut } from '@gatebench/project/internal';
import { findChecks } from '@gatebench/toolchains/detect';
import { describeCheck } from '../init/chain-notes.js';
import { missingGates } from '../init/missing-gates.js';
import { ADAPTER_FILE } from '../paths.js';
import { type Diagnosis, examine, ok, warn } from './diagnosis.js';
import type { Place } from './programs.js';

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
      const { files } = await openHeldOut(root, where);
      return [ok('held out', `"${name}" has ${plural(files.length, 'file')} in ${where}`)];
    });
  });
  return (await Promise.all(looks)).flat();
}
