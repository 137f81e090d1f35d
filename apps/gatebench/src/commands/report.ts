import { basename, join, relative, resolve } from 'node:path';
import { printable, UserError, writeAtomic } from '@gatebench/base';
import type { Define } from '@gatebench/cli';
import { tryGit } from '@gatebench/manifest/internal';
import { describeUsage } from '@gatebench/models';
import {
  coverageOf,
  EVIDENCE_DIR,
  openProject,
  type Project,
  projectStatus,
  worktreeOf,
} from '@gatebench/project';
import { workItems } from '@gatebench/project/progress';
import { reviewCost, reviewsIn } from '@gatebench/project/reviews';
import { gateLabel } from '@gatebench/report';
import { type ProjectReport, projectPage } from '@gatebench/report/page';
import { readHistory } from '@gatebench/turn';
import { type BaseFlags, withBaseFlags } from '../flags.js';

/** What cannot be read is already a finding of the verdict, and must not cost the reader the page. */
function orNone(error: unknown): never[] {
  if (error instanceof UserError) return [];
  throw error;
}

async function gather(project: Project, flags: BaseFlags): Promise<ProjectReport> {
  const verdict = await projectStatus(project, flags);
  const coverage = await coverageOf(project, flags).catch(orNone);
  return {
    name: basename(project.root),
    at: new Date().toISOString(),
    commit: (await tryGit(project.root, ['rev-parse', '--verify', '-q', 'HEAD']))?.toString().trim(),
    verdict,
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
    history: readHistory(worktreeOf(project.root)),
  };
}

export const define: Define = (command, io) =>
  withBaseFlags(command)
    .option('--out <file>', `default: ${EVIDENCE_DIR}/report.html`)
    .action(async ({ out, ...flags }: BaseFlags & { out?: string }) => {
      const project = await openProject(io.cwd);
      const path = resolve(io.cwd, out ?? join(project.evidenceDir, 'report.html'));
      writeAtomic(path, projectPage(await gather(project, flags)));
      io.stdout.write(`Wrote ${printable(out ?? relative(io.cwd, path))}\n`);
    });
