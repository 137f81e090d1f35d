import { join } from 'node:path';
import { didNotRun, type Outcome, pathWithin, readIfPresent, sha256, UserError } from '@gatebench/base';
import type { CheckContext } from '@gatebench/gates';
import { matcher } from '@gatebench/manifest/internal';
import { ADAPTER_DIR } from '../layout.js';
import type { GateConfig } from '../schema/gate.js';
import type { KindContext, MakeGate } from './kind.js';

const MAX_RUBRIC_BYTES = 2 ** 20;

type Rubric = string | { path: string; bytes: Buffer };

function readRubric({ rubric }: GateConfig<'rubric'>, rulesRoot: string): Rubric | UserError {
  if (typeof rubric === 'string') return rubric;
  const path = rubric.file.replace(/^\/+/, '');
  try {
    const bytes = readIfPresent(join(rulesRoot, path), { maxBytes: MAX_RUBRIC_BYTES, shownAs: path });
    return bytes ? { path, bytes } : new UserError('does not exist', { path, fix: 'write the rubric there' });
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}

async function review(
  gate: GateConfig<'rubric'>,
  rubric: Rubric,
  kind: KindContext,
  context: CheckContext,
): Promise<Outcome> {
  const { project, rulesRoot } = kind;
  const { rubricCheck } = await import('@gatebench/review');
  const { reviewerOf, toModel } = await import('../reviews.js');
  const { reviewSources } = await import('../review-sources.js');
  const { mask } = await import('@gatebench/policy/mask');
  const config = reviewerOf(project, gate);
  // A script in the adapter's folder is a rule, so the version in force is the one that runs.
  const command = config.command?.map((word) => {
    const path = rulesRoot === project.root ? undefined : pathWithin(project.root, word);
    return path?.startsWith(`${ADAPTER_DIR}/`) ? join(rulesRoot, path) : word;
  });
  const outcome = await rubricCheck({
    gate: gate.name,
    rubric,
    model: toModel({ ...config, command, timeout: gate.timeout ?? config.timeout }, project.root),
    minScore: gate.min_score,
    temperature: config.temperature,
    maxOutputTokens: config.max_output_tokens,
    base: kind.base,
    covers: matcher(gate.files ?? ['**'], context.unit),
    ...(await reviewSources(kind)),
  })(context);
  // A reviewer's error output, or its quotation of an allowed value, is about to be stored and shown.
  return {
    ...outcome,
    findings: outcome.findings.map((finding) => ({ ...finding, message: mask(finding.message) })),
  };
}

export const rubricGate: MakeGate<'rubric'> = (gate, kind) => {
  const rubric = readRubric(gate, kind.rulesRoot);
  if (rubric instanceof UserError) return { check: () => didNotRun('review/rubric', rubric.message) };
  return {
    check: (context) => review(gate, rubric, kind, context),
    version: JSON.stringify([
      kind.project.adapter.models[gate.reviewer ?? ''],
      typeof rubric === 'string' ? undefined : sha256(rubric.bytes),
    ]),
  };
};
