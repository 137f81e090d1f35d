import {
  contains,
  contentsOf,
  inlineTests,
  itemsFrom,
  type Name,
  namesIn,
  parse,
  type Token,
} from '@gatebench/syntax';
import { type Edit, wordsOf } from '../edit.js';
import { importLines } from '../search.js';

/** The words of one version of a file, outside its comments and its inline tests. A string starts with `"`. */
export interface Vocabulary {
  /** In order. */
  words: string[];
  /** The functions, types, constants, parameters and keys that it declares, once for each declaration. */
  declared: string[];
  /** What a test could mention: those, with the fields that it reads, the errors that it raises and its strings. */
  offered: Set<string>;
  /** The fields that it neither declares nor sets, which may be any library's. */
  onlyRead: Set<string>;
  /** Each function, with its class, the words of its parameters and its result, and how many it takes. */
  functions: { name: string; holder?: string; signature: string[]; arity: number; isGetter: boolean }[];
  /** The words in the functions of each name. */
  bodies: Map<string, string[]>;
}

export interface Rewording {
  path: string;
  isDeleted: boolean;
  before: Vocabulary;
  after: Vocabulary;
}

/** A package's entry offers what it imports. */
const ENTRY = /(^|\/)(index|__init__|mod|lib)\.\w+$/;
const GETTER = /(@[\w.]*property\s+def|\bget)\s+$/;
/** What follows the target of an assignment, which may be one of several. */
const SETS_IT = /^((, [\w.]+)* ?[-+*/|&?]{0,2}=(?![=>])|\+\+|--|: ?\w)/;
const ERROR = /.(Error|Warning|Exception)$/;

const isString = ({ text }: Token) => text.startsWith('"');

async function vocabularyOf(path: string, text = ''): Promise<Vocabulary> {
  const parsed = await parse(path, text);
  if (!parsed) {
    const words = wordsOf(text);
    const offered = new Set(words.filter((word) => /\D/.test(word)));
    return { words, declared: [], functions: [], offered, onlyRead: new Set(), bodies: new Map() };
  }
  const { source } = parsed;
  const tests = inlineTests(parsed);
  const isOwn = ({ from }: { from: number }) => !tests.some((span) => contains(span, from));
  const tokens = source.tokensIn({ from: 0, to: text.length }).filter(isOwn);
  const imported = new Set(importLines(source.bare).flatMap(wordsOf));
  const names = namesIn(source).filter(isOwn);
  const own = names.filter(({ text }) => !imported.has(text));
  const offered = [
    ...own.filter(({ use }) => use === 'declared' || use === 'member'),
    ...names.filter(({ text }) => ERROR.test(text) || (ENTRY.test(path) && imported.has(text))),
    // A quoted key is a word among the tokens.
    ...tokens.filter((token) => isString(token) || /["']/.test(text.charAt(token.from))),
  ];
  const isRead = ({ use, text, from }: Name) =>
    use === 'member' &&
    /(?<!self|this)\.$/.test(source.bare.slice(Math.max(0, from - 5), from)) &&
    !SETS_IT.test(source.bare.slice(from + text.length, from + text.length + 80));
  const written = new Set(own.filter((name) => name.use !== 'used' && !isRead(name)).map(({ text }) => text));
  const bodies = new Map<string, string[]>();
  const functions: Vocabulary['functions'] = [];
  const { definitions } = contentsOf(parsed);
  const types = definitions.filter(({ body }) => !body);
  for (const { name, owner, label, signature, body } of definitions) {
    if (!body || !isOwn(body)) continue;
    const head = source.tokensIn({ from: signature?.from ?? body.from, to: body.from });
    const holder = owner ?? types.findLast(({ node }) => contains(node, body.from))?.name;
    const from = source.bare.indexOf('(', label?.to ?? signature?.from) + 1;
    const parameters = itemsFrom({ bare: source.bare.slice(0, body.from) }, from).map((span) =>
      source.of(span),
    );
    const arity = parameters.filter((each) => each && !/^&?(mut )?(self|cls)$/.test(each)).length;
    const isGetter = !!label && GETTER.test(source.bare.slice(Math.max(0, label.from - 80), label.from));
    functions.push({ name, holder, arity, isGetter, signature: head.map(({ text }) => text) });
    bodies.set(name, (bodies.get(name) ?? []).concat(source.tokensIn(body).map(({ text }) => text)));
  }
  return {
    functions,
    bodies,
    words: tokens.map(({ text }) => text),
    declared: own.filter(({ use }) => use === 'declared').map(({ text }) => text),
    onlyRead: new Set(
      own.filter(({ use, text }) => use === 'member' && !written.has(text)).map(({ text }) => text),
    ),
    offered: new Set(offered.map(({ text }) => text)),
  };
}

export async function rewordings(edits: readonly Edit[]): Promise<Rewording[]> {
  const found: Rewording[] = [];
  for (const { path, before, after } of edits) {
    found.push({
      path,
      isDeleted: after === undefined,
      before: await vocabularyOf(path, before),
      after: await vocabularyOf(path, after),
    });
  }
  return found;
}

/** The words around each use of the wanted ones: `behind` of them, the word's place, and `ahead` more. */
export function contextsOf(
  words: readonly string[],
  wanted: ReadonlySet<string>,
  behind: number,
  ahead: number,
) {
  return words.flatMap((word, at) => {
    if (!wanted.has(word)) return [];
    const around = words.slice(Math.max(0, at - behind), at + ahead + 1);
    return { word, context: around.map((each) => (each === word ? '\0' : each)).join(' ') };
  });
}
