import { posix } from 'node:path';
import { decodeText, type Finding } from '@gatebench/base';
import { ENTRY_FILES, scriptNamedBy, scriptsRunBy } from '@gatebench/integrity/scripts';
import { loosenedCriteriaOf } from '../kinds/criteria.js';
import { ADAPTER_DIR, ADAPTER_FILE } from '../layout.js';
import type { GateConfig } from '../schema/gate.js';
import { loosening, type Version, wasChanged } from './versions.js';

const CHECKS = `${ADAPTER_DIR}/checks/`;
/** A script with such a name judges the work. Any other that an interpreter is given may be the work. */
const JUDGES = /^(scripts?|tools?|ci)\/|(^|[/_-])(lint|check|verify|validate|audit)[^/]*$/;

const fromRoot = (path: string) => posix.join('.', path);

/** The package scripts and make recipes that a gate such as `[npm, run, lint]` leads to. */
async function entryScripts({ command = [], units }: GateConfig, { read }: Version) {
  const scripts = new Map<string, string>();
  if (units || !/^(npm|pnpm|yarn|bun|g?make)$/.test(command[0] ?? '')) return scripts;
  const files: [string, string][] = [];
  for (const path of ENTRY_FILES) {
    const bytes = await read(path);
    if (bytes) files.push([path, decodeText(bytes)]);
  }
  return scriptsRunBy(command, files);
}

/** The files that are a gate's rules, and that cannot be shown to be stricter once they differ. */
function opaqueFiles(gate: GateConfig, { adapter }: Version, isWatched: boolean): string[] {
  const reviewerCommand: string[] = Object(adapter.models)[gate.reviewer ?? '']?.command ?? [];
  const command = gate.command ?? reviewerCommand;
  const own = gate.units || isWatched ? undefined : scriptNamedBy(command);
  return [
    ...(own && (!own.isInterpreted || JUDGES.test(own.path)) ? [own.path] : []),
    ...command.flatMap((word) =>
      word.includes(`${ADAPTER_DIR}/`) ? word.slice(word.indexOf(ADAPTER_DIR)) : [],
    ),
    ...(typeof gate.rubric === 'object' ? [gate.rubric.file] : []),
  ].map(fromRoot);
}

/** A report is deleted before each run, and is in no manifest, so naming one could take any file out of sight. */
async function newReports(before: Version, after: Version): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const { name, junit } of after.adapter.gates) {
    if (junit === undefined || before.adapter.gates.some((gate) => gate.junit === junit)) continue;
    if (/^[^*?[{(!]+\.xml$/.test(junit) && !(await before.read(fromRoot(junit)))) continue;
    const message = `the gate "${name}" takes ${junit} for its report, which hides that from every gate`;
    findings.push(loosening('gate', ADAPTER_FILE, message));
  }
  return findings;
}

/** How the files that the base's gates name have been loosened. */
export async function loosenedGateFiles(
  before: Version,
  after: Version,
  filesAtBase: () => Promise<string[]>,
) {
  const findings = await newReports(before, after);
  for (const gate of before.adapter.gates) {
    // How the tests are run is for the integrity gate to judge, since it can tell an honest change.
    const isWatched = before.adapter.gates.some(({ integrity }) => integrity?.gate === gate.name);
    const named = opaqueFiles(gate, before, isWatched);
    // A check may import its neighbours.
    const neighbours = named.some((path) => path.startsWith(CHECKS))
      ? (await filesAtBase()).filter((path) => path.startsWith(CHECKS))
      : [];
    for (const path of new Set([...named, ...neighbours])) {
      if (!(await wasChanged(path, before, after))) continue;
      const how = named.includes(path) ? 'is judged by' : 'may depend on';
      findings.push(loosening('check', path, `the gate "${gate.name}" ${how} this file, which was changed`));
    }

    if (!isWatched) {
      const [old, now] = [await entryScripts(gate, before), await entryScripts(gate, after)];
      for (const [path, script] of old) {
        if (now.get(path) === script) continue;
        findings.push(
          loosening('check', path, `the gate "${gate.name}" ran \`${script}\`, which was changed`),
        );
      }
    }

    if (gate.kind === 'criteria')
      findings.push(...(await loosenedCriteriaOf(gate, before.read, after.read, filesAtBase)));
  }
  return findings;
}
