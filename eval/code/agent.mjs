// A minimal coding agent. Each try is one request to a model, whose answer replaces main.py.
// usage: node agent.mjs BASE_URL < prompt
import { readFileSync, writeFileSync } from 'node:fs';

const SOURCE = 'main.py';
const TESTS = 'test_main.py';
const SYSTEM = `You are a Python programmer. Reply with the new ${SOURCE}: code only, no comments.`;
const FENCE = '```';
const OPENING = `${FENCE}python\n`;

/** Lines of a send-back that say nothing about the code. This model can run no command and open no log. */
const OF_NO_USE = /^(Not done yet|The work is not done|Full log|Still waiting)|`gatebench /;

const read = (path) => readFileSync(path, 'utf8').trim();
const shown = (title, path) => `${title}:\n${OPENING}${read(path)}\n${FENCE}`;

/** The task is the prompt's first paragraph, and a send-back is the rest. The agent is not told its arm. */
function questionFor(prompt) {
  const [task, ...rest] = prompt.split('\n\n');
  if (rest.length === 0) return [shown(TESTS, TESTS), shown(SOURCE, SOURCE), task];
  const lines = rest.flatMap((paragraph) => paragraph.split('\n'));
  const sendBack = lines.filter((line) => !OF_NO_USE.test(line)).join('\n');
  // Without such plain words, a small model mostly copies the code that it is shown.
  const again = `Solve it in a different way. ${task}`;
  return [shown(TESTS, TESTS), shown(`This ${SOURCE} is wrong`, SOURCE), sendBack, again];
}

async function ask(baseUrl, question) {
  const response = await fetch(`${baseUrl}/chat/completions`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({
      messages: [
        { role: 'system', content: SYSTEM },
        { role: 'user', content: question },
        // Beginning the answer for the model keeps it from chatting.
        { role: 'assistant', content: OPENING },
      ],
      stop: [`\n${FENCE}`],
      max_tokens: 160,
      temperature: 0.7,
      seed: Number(process.env.GATEBENCH_SEED ?? 0),
    }),
  });
  if (!response.ok) throw new Error(`the server answered ${response.status}: ${await response.text()}`);
  return response.json();
}

const { choices, usage } = await ask(process.argv[2], questionFor(read(0)).join('\n\n'));
const code = choices[0].message.content.replace(OPENING, '').trim();
writeFileSync(SOURCE, `${code}\n`);

if (process.env.GATEBENCH_USAGE) {
  const spent = { calls: 1, input_tokens: usage.prompt_tokens, output_tokens: usage.completion_tokens };
  writeFileSync(process.env.GATEBENCH_USAGE, JSON.stringify(spent));
}
