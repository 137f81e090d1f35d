import { tempRepo } from '#testing';
import { completion, modelServer } from '../../models/test/server.js';
import { runAb, summarizeAb } from '../src/index.js';

export { completion };

/** The gate wants no "rude"; the oracle wants that too, and the task's key. */
const FILES = {
  'harness/adapter/polite': '#!/bin/sh\n! grep -o rude draft.md\n',
  'harness/adapter/oracle': `#!/bin/sh
grep -q crash "$1" && exit 9
grep -qf key.txt "$1" && ! grep -q 'very rude' "$1" && exit 0
echo "$1:1: ORACLE says no"; exit 1
`,
  '.gitignore': 'harness/evidence\n',
};

export const planText = (tasks, settings = {}) =>
  JSON.stringify({
    worker: 'fake',
    cap: { usd: 100 },
    draft_file: 'draft.md',
    key_file: 'key.txt',
    tasks: tasks.map((name) => ({ name, prompt: name, key: 'answer' })),
    ...settings,
  });

/** What a request is about: its task, which retry it is, and whether it came with a finding. */
export function turnOf({ body: { messages } }) {
  const said = messages.filter(({ role }) => role === 'user').map(({ content }) => content);
  return { task: said[0], retry: said.length - 1, told: said.at(-1).includes('rude') };
}

/** A committed project and plan, and a model on loopback that answers with `write(turn)`. */
export async function bench(tasks, write, settings = {}, files = {}) {
  const server = await modelServer((request) => {
    const reply = write(turnOf(request));
    return typeof reply === 'string' && reply !== 'hang' ? completion(reply) : reply;
  });
  const repo = tempRepo({
    ...FILES,
    'harness/adapter/adapter.yaml': `
gates: [{ name: polite, command: [harness/adapter/polite] }]
oracle: [harness/adapter/oracle]
models:
  fake: { api: openai, base_url: '${server.url}', model: fake-1, retries: 0, price: { input: 1000, output: 0 } }
  unpriced: { api: openai, base_url: '${server.url}', model: fake-1 }
`,
    'plan.yaml': planText(tasks, settings),
    ...files,
  });
  async function ab(options = {}) {
    const { report, path } = await runAb({ cwd: repo.root, plan: 'plan.yaml', jobs: 2, ...options });
    return { report, path, summary: summarizeAb(report) };
  }
  return { ...repo, ab, requests: server.requests };
}
