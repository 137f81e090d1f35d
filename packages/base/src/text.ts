// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters to disarm
const CONTROLS = /[\0-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;

/** Text on one line, with nothing in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(CONTROLS, (control) =>
    control === '\n' ? '\\n' : `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Like {@link printable}, for text whose line breaks are meant. */
export function printableLines(text: string): string {
  return text.split(/\r?\n/).map(printable).join('\n');
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : nouns}`;
}

/** `a, b, c and 2 more` */
export function someOf(items: readonly string[], most = 5): string {
  const rest = items.length - most;
  return items.slice(0, most).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

/** An argv as a line that a POSIX shell would split back into the same words. */
export function shellLine(argv: readonly string[]): string {
  return argv
    .map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`))
    .join(' ');
}
