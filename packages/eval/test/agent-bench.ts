import { tempDir, tempRepo } from '#testing';
import { agentMethod } from '../src/agents.js';
import { runAb, summarizeAb } from '../src/index.js';

/** The gate wants "tidy" in work.txt. The held-out test wants "right". */
const ADAPTER = 'gates: [{ name: tidy, command: [sh, check.sh] }]\n';
const CHECK = 'grep -q tidy work.txt || { echo "work.txt is UNTIDY"; exit 1; }\n';
export const HELD_OUT = { 'secret.sh': 'grep -q right work.txt # SECRET\n' };

export const taskOf = (name) => ({ name, prompt: `Do ${name}.`, held_out: HELD_OUT });

/**
 * A committed project and plan. The agent is a shell script, which has its input in $input, and can write in $notes.
 * `told` succeeds if it has had the gate's finding. Each of its runs is listed by `tries()`.
 */
export function agentBench(tasks, script, settings = {}, files = {}) {
  const notes = tempDir({ tries: '' });
  const plan = {
    ...{ worker: ['sh', './agent.sh'], tree: 'start', oracle: ['sh', 'secret.sh'], cap: { tries: 100 } },
    tasks: Array.isArray(tasks) ? tasks.map(taskOf) : tasks,
    ...settings,
  };
  const repo = tempRepo({
    'harness/adapter/adapter.yaml': ADAPTER,
    '.gitignore': 'harness/evidence\nnode_modules\n',
    'start/check.sh': CHECK,
    'start/.gitignore': 'built\n',
    'plan.yaml': JSON.stringify(plan),
    'agent.sh': `notes=${notes.root}; input=$(cat)
told() { case $input in *UNTIDY*) ;; *) false ;; esac; }
echo "$GATEBENCH_TASK $GATEBENCH_TRY$(told && echo ' told')" >>$notes/tries
${script}`,
    ...files,
  });
  async function ab(options = {}) {
    const { report, path } = await runAb({ cwd: repo.root, plan: 'plan.yaml', agentMethod, ...options });
    return { report, path, summary: summarizeAb(report) };
  }
  const replan = (changes) => repo.write({ 'plan.yaml': JSON.stringify({ ...plan, ...changes }) });
  return { ...repo, ab, replan, notes, tries: () => notes.read('tries').split('\n').filter(Boolean) };
}

/** Each task's name, and how each arm ended. */
export const endingsOf = ({ cases }) =>
  cases.map(({ case: name, off, on, blind }) =>
    [name, ...[off, on, blind ?? {}].flatMap((arm) => Object.keys(arm).filter((key) => arm[key]))].join(' '),
  );
