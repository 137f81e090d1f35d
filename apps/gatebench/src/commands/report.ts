import { basename, join, relative, resolve } from 'node:path';
import { printable, UserError, writeAtomic } from '@gatebench/base';
import { readHistory } from '@gatebench/baseline';
import type { Define } from '@gatebench/cli';
import { tryGit } from '@gatebench/manifest/internal';
import { describeUsage } from '@gatebench/models';
import { openPlan } from '@gatebench/plan';
import { reviewCost, reviewsIn } from '@gatebench/plan/reviews';
import { workItems } from '@gatebench/progress';
import { commandFor, EVIDENCE_DIR, findRoot, openProject, type Project } from '@gatebench/project';
import { gateLabel } from '@gatebench/report';
import { abPage, type ProjectReport, pathsToCompare, projectPage } from '@gatebench/report/page';
import { type BaseFlags, withBaseFlags } from '../flags.js';

const LARGEST_COMPARED = 2 ** 20;

/** What cannot be read is already a finding of the verdict, and must not cost the reader the page. */
function orNone(error: unknown): never[] {
  if (error instanceof UserError) return [];
  throw error;
}

async function gather(project: Project, flags: BaseFlags): Promise<ProjectReport> {
  const plan = await openPlan(project, flags);
  const verdict = await plan.status();
  const coverage = await plan.coverage().catch(orNone);
  return {
    name: basename(project.root),
    at: new Date().toISOString(),
    commit: (await tryGit(project.root, ['rev-parse', '--verify', '-q', 'HEAD']))?.toString().trim(),
    verdict,
    command: commandFor(project.root),
    base: flags.base,
    versions: await plan.compare(pathsToCompare(verdict), LARGEST_COMPARED),
    digests: new Map(
      coverage.map(({ config, unit, manifests }) => [
        gateLabel({ ...config, unit }),
        manifests[0]?.digest ?? '',
      ]),
    ),
    reviews: reviewsIn(verdict, project).flatMap(({ name, review }) =>
      review ? [{ ...review, name, model: review.reviewer.model, cost: describeUsage(review.usage) }] : [],
    ),
    reviewCost: reviewCost(project)?.text,
    items: await workItems(project).catch(orNone),
    history: readHistory(plan.worktree),
  };
}

type Flags = BaseFlags & { ab?: string; out?: string };

/** A page, and where it goes without `--out`. */
type Drawn = { html: string; usualPath: string };

async function drawProject(cwd: string, flags: BaseFlags): Promise<Drawn> {
  const project = await openProject(cwd);
  return {
    html: projectPage(await gather(project, flags)),
    usualPath: join(project.evidenceDir, 'report.html'),
  };
}

/** Needs no project, so that a report can be drawn by whoever it was sent to. */
async function drawAb(cwd: string, file: string, out: string | undefined): Promise<Drawn> {
  if (out !== undefined && resolve(cwd, out) === resolve(cwd, file)) {
    throw new UserError('would be overwritten by its own page', {
      path: file,
      fix: 'give --out another file',
    });
  }
  const { abView, loadAbReport } = await import('@gatebench/eval');
  const root = findRoot(cwd);
  return {
    html: abPage(abView(loadAbReport(resolve(cwd, file), file))),
    usualPath: join(root === undefined ? cwd : join(root, EVIDENCE_DIR), 'ab.html'),
  };
}

export const define: Define = (command, io) =>
  withBaseFlags(command)
    .addOption(command.createOption('--ab <file>', 'draw this ab_report.json').conflicts(['base', 'accept']))
    .option('--out <file>', `default: report.html or ab.html in ${EVIDENCE_DIR}`)
    .action(async ({ ab, out, ...flags }: Flags) => {
      const { html, usualPath } = await (ab === undefined
        ? drawProject(io.cwd, flags)
        : drawAb(io.cwd, ab, out));
      const path = resolve(io.cwd, out ?? usualPath);
      writeAtomic(path, html);
      io.stdout.write(`Wrote ${printable(out ?? relative(io.cwd, path))}\n`);
    });
