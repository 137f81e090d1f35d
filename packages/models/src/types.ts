interface CommonSettings {
  model: string;
  /** US dollars for a million tokens. */
  price?: { input: number; output: number };
  /** The model's context window. A request that cannot fit in it is refused before it is sent. */
  contextTokens?: number;
  /** For the whole call, retries included. Default: five minutes. */
  timeoutMs?: number;
}

export interface ServerModel extends CommonSettings {
  api: 'openai' | 'anthropic' | 'ollama';
  /** Default: the vendor's own address, or for Ollama its usual local one. */
  baseUrl?: string;
  /** The variable that holds the key. The vendor's usual one is the default only at the vendor's address. */
  keyEnv?: string;
  /** How often a busy or unreachable server is asked again. Default: 3. */
  retries?: number;
}

/** Gets the prompt on standard input, and answers on standard output. */
export interface CommandModel extends CommonSettings {
  command: readonly string[];
  cwd?: string;
}

/** An agent's own program, run in an empty folder with no tools, on the login that it already has. */
export interface PresetModel extends CommonSettings {
  preset: 'claude' | 'gemini';
}

export type Model = ServerModel | CommandModel | PresetModel;

export interface Message {
  role: 'user' | 'assistant';
  content: string;
}

/** Only a server can be given `temperature`, `seed`, `maxOutputTokens` and `schema`. Anthropic has no seed. */
export interface ModelRequest {
  system?: string;
  messages: readonly Message[];
  temperature?: number;
  seed?: number;
  /** Default: 4096, or a quarter of `contextTokens` if that is less. */
  maxOutputTokens?: number;
  /** A JSON Schema for the server to hold the answer to. Not every server does: validate the answer too. */
  schema?: object;
  signal?: AbortSignal;
  /** Where keys are looked up, and what a command runs with. Default: this process's. */
  env?: NodeJS.ProcessEnv;
}

export interface Usage {
  /** Calls that were answered, or that may be billed although they were not. */
  calls: number;
  inputTokens: number;
  outputTokens: number;
  /** The model did not report its tokens, so they were estimated from the length of the text. */
  estimated: boolean;
  /** Null when it is not known. */
  costUsd: number | null;
}

/** `unavailable` is whatever kept the model from answering: no key, no server, no program, an error status. */
export type FailureReason =
  'cut-off' | 'refused' | 'too-large' | 'unavailable' | 'timeout' | 'bad-reply' | 'aborted';

export type Reply =
  | { ok: true; text: string; usage: Usage }
  /** `text` is as much of the answer as there was. */
  | { ok: false; reason: FailureReason; message: string; text: string; usage: Usage };
