import { parseJson } from '@gatebench/config/json';
import { parse as parseToml } from 'smol-toml';
import { type Fields, fieldsOf, parseFields } from '../fields.js';

/** A settings file as its host reads it, or undefined if the host cannot, and so runs none of its hooks. */
export function readAsHost(name: string, text: string): Fields | undefined {
  if (name.endsWith('.toml')) return readLeniently(name, text);
  if (name.startsWith('.claude/')) return parseFields(text.replace(/^\uFEFF/, ''));
  if (name.startsWith('.gemini/')) {
    return parseFields(text.replace(/("(?:[^"\\]|\\.)*")|\/\/[^\n]*|\/\*[\s\S]*?\*\//g, '$1'));
  }
  const settings = parseFields(text);
  const isKnown = (key: string) => key === 'hooks' || key === 'description';
  return name.startsWith('.codex/') && !Object.keys(settings ?? {}).every(isKnown) ? undefined : settings;
}

/** What a TOML or JSON file says, comments and trailing commas forgiven. Undefined if it is beyond that. */
export function readLeniently(name: string, text: string): Fields | undefined {
  try {
    return fieldsOf(name.endsWith('.toml') ? parseToml(text) : parseJson(Buffer.from(text), name));
  } catch {
    return undefined;
  }
}

export function valueAt(settings: unknown, ...keys: string[]): unknown {
  return keys.reduce((value, key) => fieldsOf(value)[key], settings);
}
