import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmTaskListItemFromMarkdown } from 'mdast-util-gfm-task-list-item';
import { toString as textOf } from 'mdast-util-to-string';
import { gfmTaskListItem } from 'micromark-extension-gfm-task-list-item';
import { nearMiss } from './near-miss.js';

type Node = ReturnType<typeof fromMarkdown>['children'][number];

export interface Item {
  /** As a reader sees it, on one line. */
  text: string;
  line: number;
  /** `malformed`: meant as an item, but not rendered as one. `hidden`: inside something that is never closed. */
  state: 'ticked' | 'unticked' | 'malformed' | 'hidden';
  /** As it is written: for an item, its text with the markup; for the others, the whole line. */
  source: string;
}

/** A stretch whose content is an example or an aside, never an item. */
interface Aside {
  start: number;
  end: number;
  unclosed?: 'code fence' | 'HTML comment';
}

export interface Checklist {
  items: Item[];
  unclosed: { what: string; line: number }[];
}

const COMMENT = /<!--(?:-?>|.*?(?:-->|$))/gs;

const spanOf = ({ position }: Node) => ({
  start: position?.start.offset ?? 0,
  end: position?.end.offset ?? 0,
});

const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();

/** The tree does not say whether a code block was fenced, or closed, so `nextFence` links each fence to the next. */
function parse(markdown: string): { nodes: Node[]; nextFence: Map<number, number> } {
  const fences: number[] = [];
  const tree = fromMarkdown(markdown, {
    extensions: [gfmTaskListItem()],
    mdastExtensions: [
      gfmTaskListItemFromMarkdown(),
      { enter: { codeFencedFenceSequence: (token) => void fences.push(token.start.offset) } },
    ],
  });
  const nodes: Node[] = [...tree.children];
  for (const node of nodes) if ('children' in node) for (const child of node.children) nodes.push(child);
  return { nodes, nextFence: new Map(fences.map((offset, n) => [offset, fences[n + 1] ?? Infinity])) };
}

function asidesOf(markdown: string, node: Node, nextFence: Map<number, number>): Aside[] {
  const { start, end } = spanOf(node);
  if (node.type === 'inlineCode') return [{ start, end }];
  if (node.type === 'code') {
    const closing = nextFence.get(start);
    return closing === undefined ? [] : [{ start, end, unclosed: closing < end ? undefined : 'code fence' }];
  }
  if (node.type !== 'html') return [];
  return [...markdown.slice(start, end).matchAll(COMMENT)].map(({ index, 0: comment }) => ({
    start: start + index,
    end: start + index + comment.length,
    unclosed: comment.endsWith('-->') ? undefined : 'HTML comment',
  }));
}

function shownText(node: Node): string {
  if (node.type === 'break') return '\n';
  // A tag is kept: `<del>` changes what an item says, and `Promise<void>` is not meant as one.
  return node.type === 'html' ? node.value.replace(COMMENT, '') : textOf(node);
}

/** Markdown joins a mistyped item to the one above it, whose text it is not. */
function ownText(paragraph: string): string {
  const lines = paragraph.split('\n');
  const stray = lines.findIndex((line, n) => n > 0 && nearMiss(line));
  return oneLine(lines.slice(0, stray === -1 ? undefined : stray).join(' '));
}

function taskItem(markdown: string, node: Node): Item[] {
  if (node.type !== 'listItem' || typeof node.checked !== 'boolean') return [];
  const paragraph = node.children.find((child) => child.type === 'paragraph');
  if (!paragraph) return [];
  const { start, end } = spanOf(paragraph);
  return [
    {
      text: ownText(paragraph.children.map(shownText).join('')),
      line: paragraph.position?.start.line ?? 1,
      state: node.checked ? 'ticked' : 'unticked',
      source: ownText(markdown.slice(start, end).replace(/^\[[\sxX]\]\s/, '')),
    },
  ];
}

/** The task-list items of a GitHub-flavoured Markdown document, and every line that tries to be one. */
export function parseChecklist(text: string): Checklist {
  const markdown = text.replace(/\r\n?/g, '\n');
  const { nodes, nextFence } = parse(markdown);
  const items = nodes.flatMap((node) => taskItem(markdown, node));
  const itemLines = new Set(items.map(({ line }) => line));
  const asides = nodes.flatMap((node) => asidesOf(markdown, node, nextFence));

  let lineStart = 0;
  for (const [index, source] of markdown.split('\n').entries()) {
    const miss = itemLines.has(index + 1) ? undefined : nearMiss(source);
    const at = lineStart + (miss?.column ?? 0);
    const aside = miss && asides.find(({ start, end }) => at >= start && at < end);
    if (miss && (!aside || aside.unclosed)) {
      items.push({
        text: oneLine(miss.text),
        line: index + 1,
        state: aside ? 'hidden' : 'malformed',
        source,
      });
    }
    lineStart += source.length + 1;
  }
  return {
    items: items.sort((a, b) => a.line - b.line),
    unclosed: asides.flatMap(({ start, unclosed }) =>
      unclosed ? { what: unclosed, line: markdown.slice(0, start).split('\n').length } : [],
    ),
  };
}
