import { canJudge } from '@gatebench/toolchains';
import { parse } from 'shell-quote';

/** What a person typed, as a value or with the reason that it will not do. */
export type Read<T> = { value: T; refusal?: undefined } | { value?: undefined; refusal: string };

export function command(text: string): Read<string[]> {
  if (text === '') return { value: [] };
  const unquoted = text.replace(/\\.|'[^']*'|"(\\.|[^"\\])*"/g, 'x');
  if (/['"]/.test(unquoted)) return { refusal: 'A quote is not closed.' };
  if (/[|&;<>()$`*#]|^\w+=/.test(unquoted)) {
    return { refusal: `A gate runs one program, with no shell. For a shell line, type: sh -c '…'` };
  }
  if (!canJudge(text)) {
    return {
      refusal:
        'That cannot fail, never ends, or runs the gates themselves. Give the command that runs the tests once.',
    };
  }
  const words = parse(text, (name) => `$${name}`);
  return {
    value: words.map((word) => (typeof word === 'object' && 'pattern' in word ? word.pattern : String(word))),
  };
}

export function words(text: string): Read<string[]> {
  const value = [...new Set(text.split(/[,;，；、]/).map((word) => word.trim()))].filter(Boolean);
  const odd = value.find((word) => !/[\p{L}\p{N}]/u.test(word) || /^[\x20-\x7e]$/.test(word));
  return odd === undefined
    ? { value }
    : { refusal: `"${odd}" is not a word, and would match nearly every file.` };
}

export function modelName(text: string): Read<string> {
  return /^\S+$/.test(text)
    ? { value: text }
    : { refusal: 'Give the model’s name as its API knows it, in one word.' };
}

export function reviewerName(text: string, worker: string): Read<string> {
  return text.toLowerCase() === worker.toLowerCase()
    ? { refusal: 'A model may not review its own work. Name another.' }
    : modelName(text);
}

export function address(text: string): Read<string | undefined> {
  if (text === '') return { value: undefined };
  return /^https?:\/\/[^@]+$/.test(text) && URL.canParse(text)
    ? { value: text }
    : { refusal: 'Give an address such as http://localhost:8080/v1, with no password in it.' };
}

export function variableName(text: string): Read<string | undefined> {
  if (text === '') return { value: undefined };
  return /^[A-Z_][A-Z0-9_]*$/.test(text)
    ? { value: text }
    : { refusal: 'Give a variable’s name, such as JUDGE_KEY, and never the key itself.' };
}
