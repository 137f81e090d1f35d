import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { type GateVerdict, UserError, type Verdict } from '@gatebench/base';
import { describeUsage, type Model, type Usage } from '@gatebench/models';
import { missingKey } from '@gatebench/models/internal';
import type { Review } from '@gatebench/review';
import { openLedger, reviewPath, reviewText, writeReview } from '@gatebench/review/internal';
import { ADAPTER_FILE } from './layout.js';
import type { Project } from './project.js';
import type { GateConfig } from './schema/gate.js';
import type { ModelConfig } from './schema/models.js';

export { reviewPath, reviewText };

/** The adapter's entry for a model, as `@gatebench/models` takes it. A command runs in `root`. */
export function toModel(config: ModelConfig, root: string): Model {
  const { api, preset, command = [], model, price } = config;
  const common = { model, price, contextTokens: config.context_tokens, timeoutMs: config.timeout };
  if (api)
    return { ...common, api, baseUrl: config.base_url, keyEnv: config.key_env, retries: config.retries };
  return preset ? { ...common, preset } : { ...common, command, cwd: root };
}

export function reviewerOf({ adapter }: Project, { name, reviewer = '' }: GateConfig): ModelConfig {
  const config = adapter.models[reviewer];
  if (config) return config;
  throw new UserError(`the reviewer of "${name}" is not under "models"`, {
    path: ADAPTER_FILE,
    fix: 'define it',
  });
}

/** What would stop this gate's reviewer, as far as can be told without calling it. */
export function whyNoReviewer(project: Project, gate: GateConfig): string | undefined {
  const model = toModel(reviewerOf(project, gate), project.root);
  if ('api' in model) return missingKey(model, process.env);
  const program = 'preset' in model ? model.preset : (model.command[0] ?? '');
  const folders = program.includes('/') ? ['.'] : (process.env.PATH ?? '').split(delimiter);
  return folders.some((folder) => existsSync(resolve(project.root, folder, program)))
    ? undefined
    : `${program} was not found`;
}

/** All that this project's reviews have used on this machine, failed calls included. Undefined if nothing. */
export function reviewCost({ root }: Project): { usage: Usage; text: string } | undefined {
  const usage = openLedger(root).spent();
  return usage && { usage, text: `reviews so far: ${describeUsage(usage)}` };
}

export interface Reviewed extends GateVerdict {
  /** Present when the gate has passed or failed on the files as they are. */
  review?: Review;
}

/** The verdict's rubric gates with their reviews, which come from the sealed record and never from `.reviews/`. */
export function reviewsIn({ gates }: Verdict, { root }: Project): Reviewed[] {
  const ledger = openLedger(root);
  return gates
    .filter(({ kind }) => kind === 'rubric')
    .map((gate) =>
      ['passed', 'failed'].includes(gate.state)
        ? { ...gate, review: ledger.latest(gate.unit, gate.name) }
        : gate,
    );
}

/** A gate that stays passed does not run, so it does not put back a file that was deleted or edited. */
export function restoreReviews(reviewed: readonly Reviewed[], { root }: Project): void {
  for (const { review, cached } of reviewed) if (review && cached) writeReview(root, review);
}
