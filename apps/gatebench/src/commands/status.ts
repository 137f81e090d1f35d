import { plural, printable, someOf } from '@gatebench/base';
import { type Define, printJson, wantsColour } from '@gatebench/cli';
import { openPlan } from '@gatebench/plan';
import { commandFor, openProject, type Project, testHealth } from '@gatebench/project';
import { verdictText } from '@gatebench/report';
import { type LastTurn, lastHook, lastTurn, pausedAt } from '@gatebench/turn';
import { type BaseFlags, withBaseFlags } from '../flags.js';

async function costOfReviews(project: Project) {
  if (!project.adapter.gates.some(({ kind }) => kind === 'rubric')) return undefined;
  return (await import('@gatebench/plan/reviews')).reviewCost(project);
}

function turnText({ outcome, at, attempts, reason, changed, changedCount, gates }: LastTurn): string[] {
  const files = changed === 'everything' ? 'every file' : plural(changedCount, 'changed file');
  const named = changed === 'everything' || changed.length === 0 ? '' : ` (${someOf(changed)})`;
  const states = someOf(
    gates.map(({ name, state }) => `${name} ${state}`),
    10,
  );
  const work =
    attempts > 0 ? `judged on ${files}${named}` : changed.length > 0 && `not judged: ${files}${named}`;
  const detail = [work, states].filter(Boolean).join(': ');
  return [
    `last turn: ${outcome} at ${at}, after ${plural(attempts, 'attempt')}${reason ? `: ${reason}` : ''}`,
    ...(detail ? [`  ${detail}`] : []),
  ];
}

function healthText({ known, knownError, flaky }: Awaited<ReturnType<typeof testHealth>>): string[] {
  const line = (noun: string, names: string[]) =>
    names.length > 0 ? [`${plural(names.length, noun)}: ${someOf(names, 10)}`] : [];
  return [
    ...(knownError?.split('\n') ?? []),
    ...line(
      'known failure',
      known.map(({ gate, name }) => `"${name}" (${gate})`),
    ),
    ...line(
      'flaky test',
      flaky.map(({ gate, name, times }) => `"${name}" (${gate}, ${plural(times, 'time')})`),
    ),
  ];
}

export const define: Define = (command, io, exit) =>
  withBaseFlags(command)
    .option('--json', 'print the verdict as JSON')
    .action(async ({ json, ...flags }: BaseFlags & { json?: boolean }) => {
      const project = await openProject(io.cwd);
      const { worktree, status } = await openPlan(project, flags);
      const verdict = await status();
      const [turn, hook, paused] = [lastTurn(worktree), lastHook(worktree), pausedAt(worktree)];
      const cost = await costOfReviews(project);
      const tests = await testHealth(project);
      exit(verdict.ok ? 0 : 1);
      if (json)
        return printJson(io, {
          ...verdict,
          turn,
          lastHook: hook,
          pausedAt: paused,
          knownFailures: tests.known,
          knownFailuresError: tests.knownError,
          flakyTests: tests.flaky,
          reviewUsage: cost?.usage,
        });

      const self = commandFor(project.root, io.cwd);
      const notes = [
        ...healthText(tests),
        ...(turn ? turnText(turn) : []),
        hook ? `last hook: ${hook.host} ${hook.event} at ${hook.at}` : 'no hook has fired here yet',
        ...(paused ? [`paused since ${paused}; \`${self} resume\` holds agents to the gates again`] : []),
        ...(cost ? [cost.text] : []),
      ];
      io.stdout.write(
        `${verdictText(verdict, { colour: wantsColour(io), command: self })}\n${notes.map(printable).join('\n')}\n`,
      );
    });
