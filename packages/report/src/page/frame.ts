import { hash } from 'node:crypto';
import { type Content, type Markup, markup, verbatim } from '../markup.js';
import { SCRIPT } from './script.js';
import { STYLE } from './style.js';

const WITHOUT_SCRIPT = 'tr[hidden] { display: table-row; }';

export type Tone = 'good' | 'bad' | 'warn' | 'idle';

export interface Section {
  id: string;
  title: string;
  body: Content;
}

export const badge = (tone: Tone, text: string) => markup`<span class="badge ${tone}">${text}</span>`;

export function timeOf(iso: string): Markup {
  return markup`<time datetime="${iso}">${String(iso).replace(/^(.{10})T(.{8}).*Z$/, '$1 $2 UTC')}</time>`;
}

export const row = (...cells: Content[]) =>
  markup`<tr>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`;

/** Each group of rows is set off from the one before. */
export function table(headings: readonly Content[], ...groups: (readonly Markup[])[]): Markup {
  const head = markup`<thead><tr>${headings.map((heading) => markup`<th scope="col">${heading}</th>`)}</tr></thead>`;
  return markup`<table>${head}${groups.map((rows) => markup`<tbody>\n${rows}</tbody>`)}</table>`;
}

/** The first line, with any others a keystroke away. */
export function folded(text: string): Content {
  const [first, ...rest] = text.split('\n');
  return rest.length === 0
    ? first
    : markup`<details><summary>${first}</summary><pre>${rest.join('\n')}</pre></details>`;
}

const allowed = (source: string) => `'sha256-${hash('sha256', source, 'base64')}'`;

/** A whole document. Its policy lets it load nothing, and run no script or style but its own. */
export function page(title: string, header: Content, sections: readonly Section[]): string {
  const policy = `default-src 'none'; script-src ${allowed(SCRIPT)}; style-src ${allowed(STYLE)} ${allowed(WITHOUT_SCRIPT)}`;
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${verbatim(STYLE)}</style>
<noscript><style>${verbatim(WITHOUT_SCRIPT)}</style></noscript>
</head>
<body>
<header>${header}</header>
<nav aria-label="Sections">${sections.map(({ id, title }) => markup`<a href="#${id}">${title}</a>`)}</nav>
<main>
${sections.map(({ id, title, body }) => markup`<section id="${id}"><h2>${title}</h2>${body}</section>\n`)}</main>
<script>${verbatim(SCRIPT)}</script>
</body>
</html>
`.source;
}
