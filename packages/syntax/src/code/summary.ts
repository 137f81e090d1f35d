import { createHash } from 'node:crypto';
import type { Parsed } from '../parse.js';
import type { Source } from '../source.js';
import { contains, type Span } from '../tree.js';
import { contentsOf } from './read.js';
import { lostAt } from './shapes.js';
import type { CodeSyntax, Import } from './syntax.js';

export type Blindness = keyof CodeSyntax['blind'];

/** A piece of a file that can change, and be used, apart from the rest. */
export interface Part {
  /** `load` is the code outside every other part, which runs for whoever imports the file. */
  kind: 'load' | 'definition' | 'import' | 'test';
  name: string;
  alias?: string;
  suites?: string[];
  /** The index of the part that it is written in. */
  parent: number;
  owner?: string;
  isMember?: boolean;
  isImplicit?: boolean;
  /** It is among the tests that a source file holds. */
  isTestCode?: boolean;
  /** For an import: the module. */
  from?: string;
  digest: string;
  /** The names that it mentions, and the files that it names. */
  uses: string[];
  blind: Blindness[];
}

/** What a file defines and uses, as plain JSON. */
export interface Summary {
  /** The first is the `load` part. */
  parts: Part[];
  modules: string[];
  loadsForEffect: boolean;
  /** The parser lost its way, so that code may have been put in the wrong part. */
  isBroken: boolean;
}

const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
/** Strings that may name code or a file, as a suite's title does not, and the code inside a template. */
const NAMING = /(?<!\b(?:describe|suite|context)\()["'`/]([\w.:-]+)(?=["'`])|\{([^{}\n]*)\}/g;

const digestOf = (text: string) => createHash('sha256').update(text).digest('base64').slice(0, 16);

/** The stretches of a span that are in none of the holes. */
function around(span: Span, holes: readonly Span[]): Span[] {
  const kept: Span[] = [];
  let from = span.from;
  for (const hole of [...holes].sort((a, b) => a.from - b.from)) {
    if (hole.from > from) kept.push({ from, to: hole.from });
    from = Math.max(from, hole.to);
  }
  return [...kept, { from, to: span.to }];
}

const joined = (text: string, spans: readonly Span[]) =>
  spans.map(({ from, to }) => text.slice(from, to)).join('\n');

function usesIn(source: Source, spans: readonly Span[]): string[] {
  const named = [...joined(source.code, spans).matchAll(NAMING)].map((match) => match[1] ?? match[2] ?? '');
  const words = [joined(source.bare, spans), ...named].flatMap((text) => text.match(WORD) ?? []);
  return [...new Set([...words, ...named.filter((text) => /^[\w.-]*\.\w+$/.test(text))])];
}

function bindingsOf({ from, bindings }: Import): Part[] {
  return bindings.map(({ local, imported }) => ({
    kind: 'import',
    name: local,
    parent: 0,
    from,
    digest: digestOf(`${from} ${imported}`),
    uses: [imported],
    blind: [],
  }));
}

/** `run(shop)` and `shop[name]` may use anything in the module `shop`, where `shop.total` uses one thing. */
function usesWhole(bare: string, modules: ReadonlySet<string>): boolean {
  if (modules.size === 0) return false;
  return [...bare.matchAll(/(?<![\w$.])[\w$]+(?![\w$]|\s*\??[.(])/g)].some(([word]) => modules.has(word));
}

export function summarise(parsed: Parsed): Summary {
  const { source } = parsed;
  const { code } = parsed.language;
  const { tests, definitions } = contentsOf(parsed);
  const imports = code.imports.find(source);
  const inline = parsed.language.testing.testCode?.(source) ?? [];
  const modules = new Set(
    imports.flatMap(({ bindings }) =>
      bindings.filter(({ imported }) => imported === '*').map(({ local }) => local),
    ),
  );
  const pieces = [
    {
      span: { from: 0, to: source.text.length },
      label: undefined,
      part: { kind: 'load' as const, name: '' },
    },
    ...[
      ...definitions.map(({ node, label, signature: _, body: __, ...part }) => ({
        span: node,
        label,
        part: { ...part, kind: 'definition' as const },
      })),
      ...tests.map(({ node, label, name, suites }) => ({
        span: node,
        label,
        part: { kind: 'test' as const, name, suites },
      })),
    ].sort((a, b) => a.span.index - b.span.index),
  ];

  const holes: Span[][] = pieces.map(() => []);
  const parents = pieces.map(({ span }, index) =>
    Math.max(
      0,
      pieces.findLastIndex((outer, at) => at < index && contains(outer.span, span.from)),
    ),
  );
  for (const [index, { span }] of pieces.entries()) if (index > 0) holes[parents[index] ?? 0]?.push(span);
  for (const { span } of imports.filter(({ isForEffect }) => !isForEffect))
    holes[pieces.findLastIndex((outer) => contains(outer.span, span.from))]?.push(span);

  const parts = pieces.map(({ span, label, part }, index): Part => {
    const inner = holes[index] ?? [];
    const own = around(span, inner);
    const unnamed = around(span, label && contains(span, label.from) ? [...inner, label] : inner);
    // What stands between other parts is mostly their comments and their punctuation.
    const isContainer = index === 0 || inner.length > 0;
    const text = isContainer
      ? joined(source.code, own).replace(/^[\s;,]*$\n?/gm, '')
      : joined(source.text, own);
    const written = joined(source.code, unnamed);
    const blind = (['runs', 'reads', 'picks'] as const).filter(
      (kind) =>
        code.blind[kind].test(written) ||
        (kind === 'picks' && usesWhole(joined(source.bare, unnamed), modules)),
    );
    return {
      ...part,
      ...(index > 0 && inline.some((region) => contains(region, span.from)) && { isTestCode: true }),
      parent: parents[index] ?? 0,
      digest: digestOf(text.trim()),
      uses: usesIn(source, unnamed),
      blind,
    };
  });
  return {
    parts: [...parts, ...imports.flatMap(bindingsOf)],
    modules: [...new Set(imports.flatMap(({ from }) => from ?? []))],
    loadsForEffect: imports.some(({ isForEffect }) => isForEffect),
    isBroken: lostAt(source, [...tests, ...definitions]) !== undefined,
  };
}
