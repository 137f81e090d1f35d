import { fromMarkdown } from 'mdast-util-from-markdown';

export interface Rubric {
  criteria: string[];
  /** What the rubric says besides its list. */
  guidance: string;
}

const ITEM_MARKER = /^(?:[-*+]|\d+[.)])\s*(?:\[[ xX]\]\s+)?/;
const oneLine = (text: string) => text.trim().replace(/\s+/g, ' ');

/** Each top-level list item is a criterion. With no list, the whole text is the only one. */
export function parseRubric(text: string): Rubric {
  // A list pasted from a word processor is still meant as a list.
  const markdown = text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/^ {0,3}[•●▪–]\s+/gm, '- ');
  const blocks = fromMarkdown(markdown).children;
  const source = ({ position }: { position?: (typeof blocks)[number]['position'] }) =>
    markdown
      .slice(position?.start.offset, position?.end.offset)
      .replace(/<!--[\s\S]*?-->/g, '')
      .trim();

  const items = blocks.flatMap((block) => (block.type === 'list' ? block.children : []));
  const criteria = items.map((item) => oneLine(source(item).replace(ITEM_MARKER, ''))).filter(Boolean);
  const rest = blocks
    .filter((block) => block.type !== 'list')
    .map(source)
    .filter(Boolean)
    .join('\n\n');
  if (criteria.length > 0) return { criteria, guidance: rest };
  const saysSomething = blocks.some(
    (block) => block.type !== 'heading' && block.type !== 'list' && source(block),
  );
  return { criteria: saysSomething ? [oneLine(rest)] : [], guidance: '' };
}
