import { basename, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { pathWithin } from '@gatebench/base';
import type { Reported } from '../probes/types.js';
import type { TestResult } from '../results.js';
import type { Report } from '../runner.js';
import { aroundDifference } from './difference.js';
import { originIn } from './origin.js';

const MOST_LINES = 12;
const MOST_CHARACTERS = 800;
const FRAME = /^\s+at .*(:\d+\)?|\((<anonymous>|index \d+|Native Method|Unknown Source)\))$/;

function briefly(lines: string[]): string {
  const kept = lines.slice(0, MOST_LINES).join('\n').slice(0, MOST_CHARACTERS);
  return kept.length < lines.join('\n').length ? `${kept} …` : kept;
}

function lineIn(stack: string, file: string): number | undefined {
  const linesAfter = (name: string) =>
    stack
      .split(`${name}:`)
      .flatMap((text, at, all) =>
        at === 0 || /[\w.-]$/.test(all[at - 1] ?? '') ? [] : Number.parseInt(text, 10),
      );
  return [...linesAfter(file), ...linesAfter(basename(file))].find((line) => line > 0);
}

/** Gives the tests their ids, and takes out of them what differs from one tree to another. */
export function resultsOf(reports: readonly Report[], root: string, mask = (text: string) => text) {
  const local = (text: string) => text.replaceAll(`file://${root}/`, '').replaceAll(`${root}/`, '');
  const linesOf = (text = '') =>
    local(mask(stripVTControlCharacters(text)))
      .split(/\r?\n/)
      .filter((line) => line.trim() && !FRAME.test(line));
  const counts = new Map<string, number>();

  function resultOf(test: Reported, folder: string): TestResult {
    const { status, durationMs, tries, unloaded, variant, stack = '' } = test;
    const file = test.file && pathWithin(root, resolve(root, folder, test.file));
    const [name, suites] = [local(test.name), test.suites.map(local)];
    const stem = [file ?? folder, variant && `[${variant}]`, ...suites, name].filter(Boolean).join(' > ');
    const count = (counts.get(stem) ?? 0) + 1;
    counts.set(stem, count);

    const message = briefly(linesOf(test.message));
    const whole = linesOf(test.shown || test.message);
    const shown = briefly(briefly(whole).endsWith(' …') ? aroundDifference(whole) : whole);
    const origin = status === 'failed' && originIn(stack, root, file);
    const line = (file && lineIn(stack, file)) || test.line;
    return {
      id: count === 1 ? stem : `${stem} #${count}`,
      name,
      suites,
      ...(file && { file }),
      status,
      ...(durationMs !== undefined && { durationMs: Math.round(durationMs) }),
      ...(status === 'failed' && { ...(message && { message }), ...(line && { line }) }),
      ...(status === 'failed' && shown !== message && { shown }),
      ...(origin && { origin }),
      ...(tries && tries > 1 && { tries }),
      ...(unloaded && { unloaded }),
    };
  }
  return reports.flatMap(({ tests, folder }) => tests.map((test) => resultOf(test, folder)));
}
