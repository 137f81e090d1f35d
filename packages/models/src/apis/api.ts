import type { Answer } from '../answer.js';
import type { ModelRequest, ServerModel } from '../types.js';

export type CappedRequest = ModelRequest & { maxOutputTokens: number };

/** One service's wire format. */
export interface Api {
  defaultUrl: string;
  defaultKeyEnv?: string;
  /** The endpoint's path, from the path of a base URL as people write it. */
  path(basePath: string): string;
  headers(key: string | undefined): Record<string, string>;
  body(model: ServerModel, request: CappedRequest, url: URL): object;
  /** Undefined if the reply is not this service's. */
  read(reply: unknown): Answer | undefined;
}

export function bearer(key: string | undefined): Record<string, string> {
  return key ? { authorization: `Bearer ${key}` } : {};
}

export function withSystemMessage({ system, messages }: ModelRequest): readonly object[] {
  return system ? [{ role: 'system', content: system }, ...messages] : messages;
}
