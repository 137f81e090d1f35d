import type { Uses } from '@gatebench/reach';
import { ancestors, callsIn, type Test, type Token, withDecorators } from '@gatebench/syntax';
import type { Code, Edit } from '../edits.js';
import type { Work } from '../work.js';
import { nodeOf, textOf } from './flaw.js';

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

/** A name that a test replaces, and the object, class or module in which it does. */
interface Mock {
  name: string;
  owner: string | undefined;
}

/** It ends a cast or a call, which may give any object. */
const ANY_OWNER = ')';
const OWNER = /([\w$]+|\))(?:\.prototype)?(?:\.|,\s*['"])$/;
/** Mockito's functions that take a mock, or a call on one, and run no code of the project. */
const STUBS = /^(when|given|then|verify\w*|inOrder)$/;
const HOOK = /^(before(Each|All)?\(|def set_?up|(jest|vi)\.mock\()/i;

function mocksIn(text: string, { language }: Code): Mock[] {
  const { mocks } = language.code.signs;
  return [...(mocks ? text.matchAll(new RegExp(mocks, 'dg')) : [])].flatMap(({ indices = [] }) => {
    const [from = 0, to] = indices.slice(1).find(Boolean) ?? [];
    return { name: text.slice(from, to), owner: OWNER.exec(text.slice(Math.max(0, from - 80), from))?.[1] };
  });
}

/** The code of the hooks that run before a test. */
function hooksOf(test: Test, code: Code): string[] {
  const node = nodeOf(code, test);
  return (node ? ancestors(node) : [])
    .flatMap(({ children }) => children)
    .filter(({ from }) => HOOK.test(code.source.code.slice(from, from + 12)))
    .map((hook) => code.source.of(hook));
}

/** Those of a file's fixtures that a test is given. */
const fixturesOf = ({ tokens }: Test, { source, definitions }: Code) =>
  definitions
    .filter(({ node }) => source.code[withDecorators(node).from] === '@')
    .map(({ name, node }) => ({ name, text: source.of(withDecorators(node)) }))
    .filter(({ text }) => /^@[\w.]*fixture\b/.test(text))
    .filter(({ name, text }) => text.includes('autouse') || tokens.some((token) => token.text === name));

/** The code that sets a test's mocks up, and those mocks. */
function setUpOf(test: Test, code: Code): { text: string; mocks: Mock[] } {
  const [hooks, fixtures] = [hooksOf(test, code), fixturesOf(test, code)];
  // The names in a module's factory are its own.
  const shared = hooks.filter((hook) => !/^\w+\.mock\(/.test(hook));
  const given = fixtures.filter(({ text }) => {
    const result = text.replace(/.*\b(return|yield) /s, '');
    return mocksIn(`${text} result = ${result}`, code).some(
      ({ name }) => name === result || name === 'result',
    );
  });
  return {
    text: [...hooks, ...given.map(({ text }) => text)].join(' '),
    mocks: [...mocksIn(shared.join(' '), code), ...given.map(({ name }) => ({ name, owner: undefined }))],
  };
}

/** Whether a mock stands in for this call, and not for a namesake that the called code uses. */
function standsFor({ owner }: Mock, name: string, receiver: string | undefined, { source }: Code): boolean {
  if (owner === receiver || owner === ANY_OWNER) return true;
  if (!owner) return false;
  const [holder, called] = [owner, receiver ?? name].map((word) => word.replaceAll('$', '\\$'));
  const link = receiver
    ? `\\b${called} ?= ?(new )?([\\w.]+\\.)?${holder}\\(`
    : `\\bfrom [\\w.]*\\b${holder} import .*\\b${called}\\b`;
  return new RegExp(link).test(source.code);
}

/** The class or the function whose result a method is called on: `Shop`, of `Shop(mailer).open()`. */
function builderBefore({ source }: Code, at: number): string | undefined {
  const [, name] =
    /([\w$]+)\((?:[^()]|\([^()]*\))*\)\s*\.$/.exec(source.bare.slice(Math.max(0, at - 200), at)) ?? [];
  return name && !STUBS.test(name) && name !== 'mocked' ? name : undefined;
}

/** Whether a test does not call a function itself, and it or a fixture replaces that, or it asks a spy about that. */
export function onlyMocks(test: Test, name: string, { testCode }: Work): boolean {
  function replacesIt({ path, after: code }: Edit): boolean {
    if (!code || (path !== test.path && !path.endsWith('conftest.py'))) return false;
    const own = path === test.path ? [textOf(code, test), ...hooksOf(test, code)] : [];
    const text = [...own, ...fixturesOf(test, code).map((fixture) => fixture.text)].join(' ');
    return (
      mocksIn(text, code).some((mock) => mock.name === name) ||
      [
        `dependency_overrides[${name}]`,
        `.${name}).toHaveBeen`,
        `(${name}).toHaveBeen`,
        `.${name}.assert_`,
      ].some((use) => text.includes(use))
    );
  }
  return !callsIn(test.tokens).includes(name) && testCode.some(replacesIt);
}

/** A method that a test under Mockito calls on a mock, while it hands no mock on and calls nothing else of its class's. */
function bypassesItsSubject(test: Test, code: Code, uses: Uses): string | undefined {
  const { bare } = code.source;
  const subjects = [...bare.matchAll(/@InjectMocks\s+(?:\w+ )?[\w<>, ]+ (\w+);/g)].map(
    ([, name = '']) => name,
  );
  if (subjects.length === 0 || subjects.some((name) => uses.names.has(name))) return undefined;
  const mocks = mocksIn(bare, code).map(({ name }) => name);
  const unstubbed = test.tokens.filter((_, at) => !STUBS.test(test.tokens[at - 1]?.text ?? ''));
  const after = (token: Token) => test.tokens[test.tokens.indexOf(token) + 1];
  const receivers = unstubbed.filter(
    ({ text, from, isMember }) =>
      !isMember && /^\s*\.\D/.test(bare.slice(from + text.length, from + text.length + 80)),
  );
  const isReal = ({ text }: Token) =>
    /^[A-Z]/.test(text) ? uses.ofSource.has(text) : !mocks.includes(text) && !test.locals.includes(text);
  const [mock, ...more] = unstubbed.filter(({ text }) => mocks.includes(text));
  const isOnlyCalled = !!mock && [mock, ...more].every((token) => receivers.includes(token));
  return isOnlyCalled && !receivers.some(isReal) ? `${mock.text}.${after(mock)?.text}` : undefined;
}

/** Python gives a mock a class's real method: `fake.save = Store.save.__get__(fake)`. */
const lendsReal = (text: string, name: string) =>
  /^\w+$/.test(name) && new RegExp(`\\.${name} = (?:(?! = ).)*?\\b[A-Z]\\w*\\.${name}\\b`).test(text);

/** One of the project's functions that a test calls, if it or its set-up has first replaced each that it calls. */
export function ownMockIn(test: Test, code: Code, uses: Uses): string | undefined {
  const written = textOf(code, test);
  // Building the object whose method is replaced shows nothing of that method.
  const isBuilt = (name: string) => /^[A-Z](?!\w*Mock$)/.test(name) && !test.path.endsWith('.go');
  const buildsNothing = !callsIn(test.tokens).some((name) => uses.ofSource.has(name) && isBuilt(name));
  const setUp =
    buildsNothing && !/restore|stop/i.test(written) ? setUpOf(test, code) : { text: '', mocks: [] };
  const mocks = [...mocksIn(written, code), ...setUp.mocks];
  const replaced = mockedImports(code);
  const isReplaced = (name: string) =>
    replaced.includes(name) || replaced.some((each) => code.source.bare.includes(`${each}.${name}`));
  if ([...uses.ofSource].every((name) => isReplaced(name) || !test.tokens.some(({ text }) => text === name)))
    mocks.push(...replaced.map((name) => ({ name, owner: undefined })));
  const calls = test.tokens.flatMap(({ text, from, isCalled, isMember }, index) => {
    const receiver = isMember ? (builderBefore(code, from) ?? test.tokens[index - 1]?.text) : undefined;
    // A module may be named after the function in it that is replaced.
    const mayBeMock = !test.tokens.some((token) => token.text === `"${receiver}`);
    const isMocked = mocks.some((mock) =>
      mock.name === text ? standsFor(mock, text, receiver, code) : mayBeMock && mock.name === receiver,
    );
    const isRendered = /^[A-Z]/.test(text) && /\W<$/.test(code.source.bare.slice(from - 2, from));
    return isCalled || isRendered
      ? { text, isMocked: isMocked && !lendsReal(setUp.text + written, text) }
      : [];
  });
  const real = calls.filter(({ text, isMocked }) => uses.ofSource.has(text) && (isMocked || !isBuilt(text)));
  // A fixture that only builds an object tries none of its methods.
  const builders = fixturesOf(test, code).filter(({ text }) =>
    /^\S+ def \w+\(\): return [A-Z]\w*\([^()]*\)$/.test(text),
  );
  const readsOne = test.tokens.some(
    ({ isMember, isCalled }, at) =>
      isMember && !isCalled && builders.some(({ name }) => name === test.tokens[at - 1]?.text),
  );
  const prepared = [setUp.text, ...(readsOne ? [] : builders.map(({ text }) => text))].join(' ');
  const hasHelper = [...uses.ofHelpers].some((name) => !prepared.includes(name));
  return !hasHelper && real.every(({ isMocked }) => isMocked)
    ? real[0]?.text
    : bypassesItsSubject(test, code, uses);
}
