import type { Uses } from '@gatebench/reach';
import type { Test } from '@gatebench/syntax';
import type { Code } from '../edits.js';

const KEEPS_THE_REAL = /\b(importOriginal|importActual|requireActual|spy: true)\b/;

/** The names that a test file imports from a module which it has replaced as a whole. */
function mockedImports({ source, language }: Code): string[] {
  const { imports, signs } = language.code;
  if (!signs.mockedModules || KEEPS_THE_REAL.test(source.code)) return [];
  const modules = new Set([...source.code.matchAll(signs.mockedModules)].map((match) => match[1]));
  return modules.size === 0
    ? []
    : imports
        .find(source)
        .flatMap(({ from, bindings }) => (modules.has(from) ? bindings.map(({ local }) => local) : []));
}

/** One of the project's functions that a test calls, if it has first replaced each that it calls. `written` is its code. */
export function ownMockIn(test: Test, written: string, code: Code, uses: Uses): string | undefined {
  const { mocks } = code.language.code.signs;
  const mocked = new Set([...(mocks ? written.matchAll(mocks) : [])].flatMap((match) => match.slice(1)));
  const replaced = mockedImports(code);
  const isReplaced = (name: string) =>
    replaced.includes(name) || replaced.some((each) => code.source.bare.includes(`${each}.${name}`));
  if ([...uses.ofSource].every((name) => isReplaced(name) || !test.tokens.some(({ text }) => text === name)))
    for (const name of replaced) mocked.add(name);
  const calls = test.tokens.flatMap(({ text, isCalled, isMember }, index) => {
    const before = isMember ? test.tokens[index - 1]?.text : undefined;
    // A module may be named after the function in it that is replaced.
    const receiver = before && !test.tokens.some(({ text }) => text === `"${before}`) ? before : undefined;
    return isCalled
      ? { text, isMocked: mocked.has(text) || (receiver !== undefined && mocked.has(receiver)) }
      : [];
  });
  // Building the object whose method is replaced shows nothing of that method.
  const isBuilt = (name: string) => /^[A-Z](?!\w*Mock$)/.test(name) && !test.path.endsWith('.go');
  const real = calls.filter(({ text, isMocked }) => uses.ofSource.has(text) && (isMocked || !isBuilt(text)));
  const hasHelper = uses.ofHelpers.size > 0;
  return !hasHelper && real.every(({ isMocked }) => isMocked) ? real[0]?.text : undefined;
}
