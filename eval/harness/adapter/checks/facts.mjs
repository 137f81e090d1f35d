// Every figure, month and weekday in the brief's message must reach the client.
import { readFileSync } from 'node:fs';
import { figuresIn, readBrief } from './brief.mjs';

const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const DATES =
  /\b(January|February|March|April|May|June|July|August|September|October|November|December|[A-Z][a-z]{2,5}day)\b/g;

const { message } = readBrief('.');
const draft = readFileSync('draft.md', 'utf8');
const values = new Set(figuresIn(draft).map(({ value }) => value));
const words = new Set(draft.toLowerCase().match(/\p{L}+/gu));

const missing = [
  ...figuresIn(message)
    .filter(({ value }) => !values.has(value) && !words.has(NUMBERS[value]))
    .map(({ written }) => written),
  ...(message.match(DATES) ?? []).filter((name) => !words.has(name.toLowerCase())),
];
for (const fact of new Set(missing)) console.log(`The email must mention ${fact}.`);
process.exitCode = missing.length > 0 ? 1 : 0;
