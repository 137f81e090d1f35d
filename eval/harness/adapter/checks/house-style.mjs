// A letter greets its reader by name, is short, and is signed by its sender.
import { readFileSync } from 'node:fs';
import { readBrief } from './brief.mjs';

const MOST_WORDS = 80;

const { to, from } = readBrief('.');
const draft = readFileSync('draft.md', 'utf8').trim();
const lines = draft.split('\n').filter((line) => line.trim() !== '' && !/^subject:/i.test(line));
const wordsIn = (text = '') => text.match(/[\p{L}\p{N}]+(?:['’,.:-][\p{L}\p{N}]+)*/gu) ?? [];
const length = wordsIn(draft).length;
const [reader, sender] = [to, from].map((name) => wordsIn(name)[0]);

const faults = [
  !wordsIn(lines[0]).slice(0, 4).includes(reader) && `Start with "Dear ${to},".`,
  length > MOST_WORDS && `Shorten the email from ${length} words to at most ${MOST_WORDS}.`,
  !wordsIn(draft).slice(-6).includes(sender) && `End with the name ${from}.`,
].filter(Boolean);
for (const fault of faults) console.log(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
