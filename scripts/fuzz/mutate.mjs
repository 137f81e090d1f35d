/** Large enough for a quadratic parser to be noticed. */
const MOST_BYTES = 2 ** 17;

/** What means something to YAML, JSON, XML, Markdown, CSV, a glob, a pattern, a shell or a terminal. */
const TOKENS = [
  ...'\0\t\n\r "\'`\\/#&*!|<>[]{}(),;:?@%$=-.\u00a0\u202e\u2028\ufeff\ufffd😀İ',
  ...String.raw`null~__proto__~constructor~<<: *a~&a ~!!binary ~---~- ~: ~**/~../~{1..999}~(a+)+$~\ud800~$(~<<E~
    -1~1e999~99999999999999999999~0x1F~<!--~-->~<![CDATA[~&#x110000;~&amp;~<a>~</a>~- [ ] ~> ~:1: ~Error: `.split(
    '~',
  ),
  '```',
  '\r\n',
  '\x1b[',
  '\x1b]8;;',
];
const VALUES = [null, true, 0, -1, 1.5, 1e21, '', ' ', [], {}, [null], [[]], ['']];

/** Replaces one value of a JSON document, which leaves it well formed and so gets past the syntax check. */
function withOddValue(value, random) {
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  if (keys.length === 0 || random.chance(0.1)) {
    if (typeof value === 'string' && random.chance(0.6))
      return editBytes(Buffer.from(value), [value], random).toString();
    return random.pick([...VALUES, undefined, random.pick(TOKENS)]);
  }
  const key = random.pick(keys);
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
    [key]: withOddValue(value[key], random),
  });
}

function editBytes(bytes, samples, random) {
  const at = random.below(bytes.length + 1);
  const put = (piece, length = 0) =>
    Buffer.concat([bytes.subarray(0, at), Buffer.from(piece), bytes.subarray(at + length)]);
  const pieceOf = (source) => source.subarray(random.below(source.length)).subarray(0, 1 + random.below(40));
  const many = (piece) => Buffer.alloc(piece.length * random.pick([2, 40, 40, 1000, 20_000]), piece);
  return random.pick([
    () => put([random.below(256)], 1),
    () => put('', 1 + random.below(20)),
    () => put(random.pick(TOKENS)),
    () => put(random.pick(TOKENS), 1 + random.below(8)),
    () => put(pieceOf(Buffer.from(random.pick(samples)))),
    () => put(many(random.chance(0.5) ? Buffer.from(random.pick(TOKENS)) : pieceOf(bytes))),
    () => bytes.subarray(0, at),
  ])();
}

function edit(bytes, samples, random) {
  const text = bytes.toString('latin1');
  if (random.chance(0.15)) {
    const lines = text.split('\n');
    lines.splice(
      random.below(lines.length),
      random.below(2),
      ...(random.chance(0.7) ? [random.pick(lines)] : []),
    );
    return Buffer.from(lines.join('\n'), 'latin1');
  }
  try {
    if (random.chance(0.8))
      return Buffer.from(JSON.stringify(withOddValue(JSON.parse(bytes), random) ?? null));
  } catch {
    // It is not JSON.
  }
  return editBytes(bytes, samples, random);
}

/** One of the samples, after a few edits. */
export function mutate(samples, random) {
  let bytes = Buffer.from(random.pick(samples));
  for (let left = random.pick([1, 1, 1, 2, 3, 6]); left > 0; left--) {
    bytes = edit(bytes, samples, random).subarray(0, MOST_BYTES);
  }
  return bytes;
}
