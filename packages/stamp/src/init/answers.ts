import type { HostName } from '@gatebench/hosts';

export interface Reviewer {
  /** The model that does the work, which may not review itself. */
  worker: string;
  model: { api: 'openai' | 'anthropic'; model: string; base_url?: string; key_env?: string };
}

/** What a person chose. Anything left out takes its default. */
export interface Answers {
  /** In place of the detected one. */
  testCommand?: string[];
  hosts?: HostName[];
  packs?: string[];
  bannedWords?: string[];
  reviewer?: Reviewer;
  sandbox?: boolean | 'auto';
}
