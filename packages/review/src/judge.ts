import { printable, someOf } from '@gatebench/base';
import {
  callModel,
  type FailureReason,
  type Message,
  type Model,
  sumUsage,
  type Usage,
} from '@gatebench/models';
import { readAnswer } from './answer.js';
import { buildPrompt, keyOf } from './prompt.js';
import { parseRubric } from './rubric.js';
import type { Artifact, Grade, Judgement } from './types.js';

export const DEFAULT_MIN_SCORE = 4;

export interface JudgeOptions {
  /** One sentence, or Markdown whose top-level list items are the criteria. */
  rubric: string;
  model: Model;
  /** The lowest score that passes, from 1 to 5. Default: 4. */
  minScore?: number;
  temperature?: number;
  maxOutputTokens?: number;
  signal?: AbortSignal;
}

/** Undefined while a void answer could still decide it. */
export function verdictOf(grades: readonly Grade[], minScore: number): 'passed' | 'failed' | undefined {
  if (grades.some(({ score }) => score !== null && score < minScore)) return 'failed';
  return grades.every(({ score }) => score !== null && score >= minScore) ? 'passed' : undefined;
}

export function largestOf(artifacts: readonly Artifact[]): string {
  const sizes = artifacts.map(({ path, text = '' }) => ({ path, size: Buffer.byteLength(text) }));
  const named = sizes
    .sort((a, b) => b.size - a.size)
    .map(({ path, size }) => `${path} (${Math.ceil(size / 1000)} kB)`);
  return someOf(named, 3);
}

function explain(reason: FailureReason, message: string, artifacts: readonly Artifact[]) {
  switch (reason) {
    case 'too-large':
      return {
        rule: 'review/too-large',
        message: `the files are too long for the reviewer: ${message}. The largest: ${largestOf(artifacts)}`,
      };
    case 'refused':
    case 'aborted':
      return { rule: 'review/no-answer', message };
    case 'cut-off':
      return { rule: 'setup/reviewer', message: `${message}; raise the reviewer's max_output_tokens` };
    default:
      return { rule: 'setup/reviewer', message: `the reviewer did not answer: ${message}` };
  }
}

/** What was wrong with the void answers, each fault once. */
function faultsIn(grades: readonly Grade[]): string {
  const faults = grades.flatMap(({ score, reason }, index) =>
    score === null ? [{ key: keyOf(index), reason }] : [],
  );
  const isGeneral =
    faults.length === grades.length && faults.every(({ reason }) => reason === faults[0]?.reason);
  return (
    isGeneral
      ? faults.slice(0, 1).map(({ reason }) => reason)
      : faults.map(({ key, reason }) => `${key}: ${reason}`)
  ).join('; ');
}

/** Has a model grade these files. It sees them and the rubric, and code computes the verdict from its scores. */
export async function judge(artifacts: readonly Artifact[], options: JudgeOptions): Promise<Judgement> {
  const { model, minScore = DEFAULT_MIN_SCORE, temperature, maxOutputTokens, signal } = options;
  const usages: Usage[] = [];
  const errored = (why: { rule: string; message: string }): Judgement => ({
    verdict: 'errored',
    ...why,
    usage: sumUsage(usages),
  });
  if (/[\0\ufffd]/.test(options.rubric)) {
    return errored({ rule: 'review/rubric', message: 'the rubric is not UTF-8 text; save it as UTF-8' });
  }
  const rubric = parseRubric(options.rubric);
  if (rubric.criteria.length === 0) {
    return errored({
      rule: 'review/rubric',
      message: 'the rubric is empty; write one sentence, or a list of criteria',
    });
  }
  if (!artifacts.some(({ text }) => text !== undefined)) {
    return errored({
      rule: 'review/no-files',
      message: 'none of the files has text that the reviewer may see',
    });
  }

  const { system, user, schema } = buildPrompt(rubric, artifacts);
  const ask = async (...followUp: Message[]) => {
    const messages: Message[] = [{ role: 'user', content: user }, ...followUp];
    const reply = await callModel(model, { system, messages, schema, temperature, maxOutputTokens, signal });
    usages.push(reply.usage);
    return reply;
  };
  const read = (reply: string) => readAnswer(reply, rubric.criteria, artifacts, minScore);

  let reply = await ask();
  if (!reply.ok) return errored(explain(reply.reason, reply.message, artifacts));
  let grades = read(reply.text);
  if (grades.some(({ score }) => score === null)) {
    reply = await ask(
      { role: 'assistant', content: reply.text.trim() || '(no reply)' },
      {
        role: 'user',
        content: `That answer cannot be used: ${printable(faultsIn(grades))}. Reply again with the whole JSON object, corrected. Each quote must be words that are in a file, or "".`,
      },
    );
    // The repair fills gaps only: it must not be a second chance for a low score.
    const repaired = reply.ok ? read(reply.text) : [];
    grades = grades.map((grade, index) => (grade.score === null ? (repaired[index] ?? grade) : grade));
  }

  const verdict = verdictOf(grades, minScore);
  if (verdict) return { verdict, grades, usage: sumUsage(usages) };
  if (!reply.ok) return errored(explain(reply.reason, reply.message, artifacts));
  return errored({
    rule: 'review/no-answer',
    message: `the reviewer's answer was not usable, even when asked again: ${faultsIn(grades)}`,
  });
}
