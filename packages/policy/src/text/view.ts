/** A text as someone would read it, which can say where each of its characters came from. */
export interface View {
  text: string;
  toSource(offset: number): number;
}

export function plainView(text: string): View {
  return { text, toSource: (offset) => offset };
}

/** Like `String.replace` with a global pattern, keeping the way back. */
export function rewrite(source: string, pattern: RegExp, replace: (match: RegExpExecArray) => string): View {
  // From `starts[i]` of the view onward, the source is `shifts[i]` characters ahead.
  const starts = [0];
  const shifts = [0];
  let text = '';
  let from = 0;
  for (const match of source.matchAll(pattern)) {
    const replacement = replace(match);
    if (replacement === match[0]) continue;
    text += source.slice(from, match.index) + replacement;
    from = match.index + match[0].length;
    starts.push(text.length);
    shifts.push(from - text.length);
  }
  return {
    text: text + source.slice(from),
    toSource(offset) {
      let low = 0;
      for (let high = starts.length - 1; low < high; ) {
        const middle = (low + high + 1) >> 1;
        if ((starts[middle] as number) <= offset) low = middle;
        else high = middle - 1;
      }
      return offset + (shifts[low] as number);
    },
  };
}

/** Counts line ends: LF, CRLF or a lone CR. Ask in rising order, so that all answers take one pass. */
export function lineCounter(text: string, firstLine = 1): (offset: number) => number {
  const lineEnd = /\r\n?|\n/g;
  let line = firstLine;
  let more = lineEnd.test(text);
  return (offset) => {
    for (; more && lineEnd.lastIndex <= offset; more = lineEnd.test(text)) line++;
    return line;
  };
}
