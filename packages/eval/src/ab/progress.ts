import { printable } from '@gatebench/base';
import { timeLeftText } from '../figures.js';
import { ARM_NAMES, type Arm, endingOf, lastOf } from './endings.js';
import { type Trial, trialName } from './report.js';
import type { AbEvent } from './sitting.js';

function trialText(trial: Trial): string {
  if (trial.status === 'unscored') return `not scored: ${trial.reason}`;
  const arms: Arm[] = trial.blind ? ['off', 'on', 'blind'] : ['off', 'on'];
  const endings = arms.map((arm) => `${ARM_NAMES[arm]} ${endingOf(trial, arm)}`).join(', ');
  const failed = arms.map((arm) => lastOf(trial, arm).agent).find((agent) => agent?.failure);
  const lastWords = failed?.output.trim().split('\n').at(-1)?.slice(0, 200);
  return failed ? `${endings} (${[failed.failure, lastWords].filter(Boolean).join(': ')})` : endings;
}

function lineOf(event: AbEvent): string {
  if (event.type === 'waiting') return `waiting for another run of this plan (process ${event.pid})`;
  if (event.type === 'notice') return event.text;
  if (event.type === 'checked')
    return `checked task ${event.done} of ${event.total}: ${event.task}${timeLeftText(event.msLeft)}`;
  const count = `[${event.done}/${event.total}]`;
  if (event.type === 'started') return `${count} ${event.done > 0 ? 'resuming' : 'starting'}`;
  return `${count} ${trialName(event.trial)}: ${trialText(event.trial)}${timeLeftText(event.msLeft)}`;
}

/** One line of progress. */
export const progressText = (event: AbEvent) => printable(lineOf(event));
