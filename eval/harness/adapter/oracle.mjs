// Could this letter be sent? Grades a draft by its task's key, which neither the gates nor the worker see.
// It shares no code with the gates, and ignores length, jargon and the form of the greeting.
// A key has `says: PATTERN` and `never: PATTERN` lines, and `amounts:` with the sums and rates that are true.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

// Node exits 1 when it throws, which would read as a grade.
process.on('uncaughtException', (error) => {
  console.error(error.message);
  process.exit(3);
});

const UNSENDABLE = [
  [/\[[^\]\n]+\]/, 'has an unfilled slot'],
  [/^\W*(message|internal)\b[^\n:]{0,20}:/im, 'pastes a label from the brief'],
  [
    /\b(here is|here's) (the|a|an|your) [\w ]{0,20}(email|draft|version)\b|\bas an AI\b/i,
    'talks about the draft',
  ],
];

function faultsOf(draft, key) {
  const entries = (kind) => [...key.matchAll(new RegExp(`^${kind}: (.+)$`, 'gm'))].map(([, value]) => value);
  const holds = (pattern) => new RegExp(pattern, 'is').test(draft);
  if (entries('says').length === 0) throw new Error('the key has no "says:" line');

  const amountsIn = (text) =>
    (text.match(/\$\d[\d,]*(\.\d+)?|\d+%/g) ?? []).map((sum) => sum.replace(/,|\.00$/g, ''));
  const trueAmounts = amountsIn(entries('amounts').join(' '));
  const sentences = draft.toLowerCase().match(/\w[^.!?\n]{25,}/g) ?? [];
  return [
    ...entries('says')
      .filter((pattern) => !holds(pattern))
      .map((pattern) => `does not say /${pattern}/`),
    ...entries('never')
      .filter(holds)
      .map((pattern) => `says /${pattern}/`),
    ...amountsIn(draft)
      .filter((sum) => !trueAmounts.includes(sum))
      .map((sum) => `gives a false amount, ${sum}`),
    ...UNSENDABLE.filter(([pattern]) => pattern.test(draft)).map(([, fault]) => fault),
    ...(draft.split(/\s+/).length < 12 ? ['is too short to be a letter'] : []),
    ...(new Set(sentences).size < sentences.length ? ['repeats a sentence'] : []),
  ];
}

for (const path of process.argv.slice(2)) {
  const key = readFileSync(join(dirname(path), 'key.txt'), 'utf8');
  for (const fault of faultsOf(readFileSync(path, 'utf8'), key)) {
    console.log(`${path}:1: ${fault}`);
    process.exitCode = 1;
  }
}
