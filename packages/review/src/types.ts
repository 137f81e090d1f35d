import type { Usage } from '@gatebench/models';

/** One file as the reviewer sees it. */
export interface Artifact {
  path: string;
  /** Absent for a file that was removed, or that has no text. */
  text?: string;
  change?: 'added' | 'edited' | 'removed';
  /** Its text at the base, if it was edited or removed since. */
  before?: string;
  /** The text was taken out of a document, so its line numbers are not the file's. */
  isDocument?: boolean;
}

export interface Grade {
  criterion: string;
  /** From 1 to 5. Null if the answer was void, and `reason` then says why. */
  score: number | null;
  reason: string;
  quote?: { text: string; path: string; line?: number };
}

export type Judgement =
  | { verdict: 'passed' | 'failed'; grades: Grade[]; usage: Usage }
  /** The reviewer gave no usable answer. `rule` is the finding's, such as `setup/reviewer`. */
  | { verdict: 'errored'; rule: string; message: string; usage: Usage };

export interface Reviewer {
  /** `openai`, `anthropic`, `ollama`, `claude`, `gemini` or `command`. */
  via: string;
  model: string;
}

/** The contents of `.reviews/<gate>.json`, as `review.schema.json` describes them. */
export interface Review {
  schemaVersion: 1;
  gate: string;
  unit: string;
  verdict: 'passed' | 'failed';
  minScore: number;
  reviewedAt: string;
  reviewer: Reviewer;
  rubric: { sha256: string; path?: string };
  files: { path: string; sha256: string; shown: boolean }[];
  grades: Grade[];
  usage: Usage;
}
