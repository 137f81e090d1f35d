import { posix } from 'node:path';
import { isUnder } from '@gatebench/base';
import picomatch from 'picomatch';
import { isOpaque, runnerOf, type Side, type Source } from './side.js';
import { TOOLS } from './tools.js';

/** Every tool, if the command's own steps do not tell which run the tests. */
function toolsOf(sides: readonly Side[]) {
  const steps = sides.flatMap(({ trail }) => trail.steps);
  const isTold =
    steps.some(runnerOf) &&
    !steps.some((step) => isOpaque(step) && /test|check|verify|\bci\b/.test(step.file ?? ''));
  return TOOLS.map((tool) => ({ rules: tool.settings, steps: isTold ? steps.filter(tool.starts) : steps }));
}

/** The files of settings, among `paths`, that the command's runners read. */
export function sourcesAmong(paths: readonly string[], sides: readonly Side[]): Source[] {
  const found = toolsOf(sides).flatMap(({ rules, steps }) =>
    rules.files.flatMap(({ name, sections }) => {
      const matches = picomatch(`**/${name}`, { dot: true });
      const depth = name.split('/').length;
      return (steps.length > 0 ? paths.filter((path) => matches(path)) : [])
        .map((path) => ({ path, folder: path.split('/').slice(0, -depth).join('/'), sections, rules }))
        .filter(({ folder }) =>
          steps.some((step) => isUnder(step.folder, folder) || isUnder(folder, step.folder)),
        );
    }),
  );
  const named = sides.flatMap(({ flags }) => flags).filter(({ meaning }) => meaning === 'settings');
  for (const { value, folder, rules } of named) {
    const path = posix.join(folder, value);
    const alike = rules.files.find(
      ({ name }) => name.includes(posix.extname(path).slice(1)) && name !== 'package.json',
    );
    if (paths.includes(path) && !found.some((source) => source.path === path && source.rules === rules))
      found.push({ path, folder, sections: alike?.sections, rules });
  }
  return found;
}

/** Those in a step's own folder, or that a flag names. Unchanged settings anywhere else are not read. */
export function pathsNearSteps(paths: Iterable<string>, { trail, flags }: Side): string[] {
  const folders = new Set(trail.steps.map(({ folder }) => folder || '.'));
  const named = new Set(flags.map(({ folder, value }) => posix.join(folder, value)));
  return [...paths].filter((path) => folders.has(posix.dirname(path)) || named.has(path));
}
