const LONGEST = 300;

/** What differs between two runs of one failure: where the project lies, lines that moved, times, addresses and random ids. */
const INCIDENTAL: [RegExp, string][] = [
  [/^\s*at .*[:(].*$/gm, ''],
  [/(?:file:\/\/)?(?<![\w.:/])\/(?:tmp|var\/folders|private)\/[^\s'"():,]+\/(?=[^\s/'"():,]+)/g, ''],
  [/(\.[a-z]{1,6}):\d+(:\d+)?/g, '$1'],
  [/, line \d+/g, ''],
  [/\b0x[0-9a-f]{6,}\b|(?<=\w)@[0-9a-f]{6,8}\b/gi, ''],
  [/\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\.\d+)?Z?|\(\d+(\.\d+)? ?m?s\)/g, ''],
  // The clock as Python prints it and in seconds since 1970, and a UUID, which pytest may cut short.
  [/(?<=datetime\()(\d+, ){6}\d+|\b1[6-9]\d{8}(\d{3})?(\.\d+)?\b|\b[0-9a-f]{8}-[0-9a-f.-]{9,}/g, ''],
  [/(thread '[^']*') \(\d+\)/g, '$1'],
  [/\s+/g, ' '],
  // pytest points at the characters that differ. A list holds its messages on one line, and perhaps cut short.
  [/ \?( [-+^]+)*(?= |$)/g, ''],
];

/** A failure's message, without what changes from run to run. */
export function gistOf(message = '', root = ''): string {
  const local = root ? message.replaceAll(`${root}/`, '') : message;
  return INCIDENTAL.reduce((text, [pattern, plain]) => text.replace(pattern, plain), local).trim();
}

/** As much of it as a list of known failures holds. */
export const shortGistOf = (message = '', root = '') => gistOf(message, root).slice(0, LONGEST).trim();
