import type { Artifact, Grade } from './types.js';

/** Models straighten quotation marks and dashes, rewrap lines and drop Markdown's emphasis as they copy. */
const ALIKE = [`'‘’`, '"“”', '-‐‑–—'];
const GAP = '[\\s*_`]';
const TOKEN = /[\p{L}\p{N}\p{M}]+|[^\s*_`]/gu;
const WORD = /^[\p{L}\p{N}\p{M}]/u;

function patternFor(quote: string): RegExp | undefined {
  const tokens = quote.normalize().match(TOKEN);
  const parts = tokens?.map((token, index) => {
    const alike = ALIKE.find((marks) => marks.includes(token));
    const literal = alike ? `[${alike}]` : token.replace(/[$()+./?[\\\]^{|}]/, '\\$&');
    if (index === 0) return literal;
    return `${GAP}${WORD.test(token) && WORD.test(tokens[index - 1] ?? '') ? '+' : '*'}${literal}`;
  });
  return parts && new RegExp(parts.join(''), 'iu');
}

/** Where a quotation comes from. `orRemoved` lets it be text that only the base has. */
export function locate(quote: string, artifacts: readonly Artifact[], orRemoved: boolean): Grade['quote'] {
  const pattern =
    patternFor(quote.replace(/^(?:["“]|…|\.{3})+|(?:["”]|…|\.{3})+$/g, '')) ?? patternFor(quote);
  const find = (text = '') => (pattern ? text.normalize().search(pattern) : text.indexOf(quote));
  for (const { path, text = '', isDocument } of artifacts) {
    const start = find(text);
    if (start === -1) continue;
    if (isDocument) return { text: quote, path };
    return { text: quote, path, line: text.normalize().slice(0, start).split('\n').length };
  }
  const removed = orRemoved ? artifacts.find(({ before }) => find(before) !== -1) : undefined;
  return removed && { text: quote, path: removed.path };
}
