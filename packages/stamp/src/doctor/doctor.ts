import { someOf } from '@gatebench/base';
import { openProject, type Project } from '@gatebench/project';
import { whyUnsandboxed } from '@gatebench/project/sandbox';
import type { CoreSource } from '../core/core.js';
import { staleFiles } from '../gen.js';
import { ADAPTER_FILE, CORE_DIR } from '../paths.js';
import { brokenPythonBuild } from '../python-build.js';
import { diffCore } from '../update.js';
import { heldOutTests, hiddenFiles, ownChecks } from './chain.js';
import { dependencies } from './dependencies.js';
import { type Diagnosis, examine, ok, problem, warn } from './diagnosis.js';
import { hooks, type Violation } from './hooks.js';
import { gatePrograms, machine, type Place } from './programs.js';
import { policyRules, reviewers, violations } from './rules.js';
import { workflows } from './workflow.js';

function core(root: string, source: CoreSource): Diagnosis {
  const { installed, drift, incoming, isDowngrade } = diffCore(root, source);
  if (drift.length > 0) {
    const edited = someOf(drift.map(({ path, change }) => `${path} (${change})`));
    return problem(
      'core',
      `differs from its hashes: ${edited}`,
      'restore it from git, or run `gatebench update --force`',
    );
  }
  if (installed === undefined) return problem('core', `${CORE_DIR}/ is missing`, 'run `gatebench update`');
  if (incoming.length === 0) return ok('core', `version ${installed}, and every hash matches`);
  const fix = isDowngrade ? `install Gatebench ${installed}` : 'run `gatebench update`';
  return warn(
    'core',
    `every hash matches, but it (${installed}) is not this program’s build (${source.version})`,
    fix,
  );
}

function pythonBuild(root: string): Diagnosis[] {
  const build = brokenPythonBuild(root);
  return build ? [problem('python build', build.message, build.fix)] : [];
}

function generated(root: string): Diagnosis {
  const { stale } = staleFiles(root);
  return stale.length === 0
    ? ok('generated', 'up to date')
    : warn('generated', `out of date: ${someOf(stale)}`, 'run `gatebench gen`');
}

async function sandbox(project: Project): Promise<Diagnosis> {
  const settings = project.adapter.gates.map((gate) => gate.sandbox ?? project.adapter.sandbox);
  if (settings.every((setting) => setting === false)) return ok('sandbox', 'not asked for');
  const why = await whyUnsandboxed(project);
  if (why === undefined) return ok('sandbox', 'works');
  return settings.includes(true)
    ? problem('sandbox', why, 'mend that, or set `sandbox: auto`')
    : warn('sandbox', `commands run without one: ${why}`, 'mend that, or set `sandbox: false`');
}

async function byAdapter(place: Place, project: Project): Promise<Diagnosis[]> {
  return [
    ...(await examine('generated', () => [generated(place.root)])),
    ...(await examine('dependencies', () => dependencies(place, project.adapter))),
    ...(await examine('checks', () => ownChecks(place, project.adapter))),
    ...(await hiddenFiles(place, project.adapter)),
    ...(await heldOutTests(place, project.adapter)),
    ...(await gatePrograms(place, project.adapter)),
    ...(await policyRules(place, project)),
    ...reviewers(project),
    ...(await examine('workflow', () => workflows(place.root, project.adapter))),
    await sandbox(project),
  ];
}

/** Tests a project's set-up. No gate is run, and no model is called. */
export async function doctor(place: Place, source: CoreSource): Promise<Diagnosis[]> {
  let project: Project | undefined;
  let planted: Violation[] = [];
  const adapter = await examine('adapter', async () => {
    project = await openProject(place.root);
    planted = await violations(project);
    return [ok('adapter', `${ADAPTER_FILE} is valid`)];
  });
  return [
    ...(await machine(place)),
    ...(await examine('python build', () => pythonBuild(place.root))),
    ...(await examine('core', () => [core(place.root, source)])),
    ...adapter,
    ...(project ? await byAdapter(place, project) : []),
    ...(await examine('hooks', () => hooks(place, project?.adapter, planted))),
  ];
}
