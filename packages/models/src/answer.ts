import type { FailureReason } from './types.js';

/** What one way of reaching a model brought back, before it is priced. */
export interface Answer {
  /** Absent when the model produced nothing, so that there is nothing to pay for. */
  text?: string;
  failure?: { reason: FailureReason; message: string };
  inputTokens?: number;
  outputTokens?: number;
  costUsd?: number;
}

export const CUT_OFF = { reason: 'cut-off', message: 'the answer was cut off at the output limit' } as const;

export function failed(reason: FailureReason, message: string): Answer {
  return { failure: { reason, message } };
}

export function refusal(detail: string | undefined): Answer['failure'] {
  return { reason: 'refused', message: `the model refused to answer${detail ? `: ${brief(detail)}` : ''}` };
}

/** Someone else's words, short enough for one line of a message. */
export function brief(text: string): string {
  const line = text.trim().replace(/\s+/g, ' ');
  return line.length > 400 ? `${line.slice(0, 400)}…` : line;
}
