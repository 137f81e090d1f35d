const BUDGET = 2400;
const HEAD = 300;
const FAILURES = 1500;
const LINE = 200;
const CONTEXT_LINES = 3;

/** How test runners, compilers and linters begin or end a line that reports a failure. */
const FAILURE = new RegExp(
  [
    String.raw`^[ \t]*(?:not ok\b|--- FAIL|FAIL|ERROR\b|\[ERROR\]|E {3}|panic:|[✖✗✘×●] |\d+\) \S)`,
    String.raw`^[ \t]*(?:\w*(?:Error|Exception)\b|error(?:\[\w+\])?:|(?:expected|actual|received):)`,
    String.raw`\berror TS\d|:\d+:(?:\d+:)? error\b| FAILED$|\bpanicked at\b`,
  ].join('|'),
  'gm',
);
/** Lines that add nothing beside a failure: TAP bookkeeping and stack frames. */
const NOISE = /^\s*(?:$|---$|\.\.\.$|duration_ms:|type:|failureType:|at\s)/;

/** A stack frame inside Node itself. */
const NODE_FRAME = /^[ \t]+at (?:[^\n(]*\()?node:.*\n/gm;

const shorten = (line: string) => (line.length > LINE ? `${line.slice(0, LINE)}…` : line);

/** Keeps, in bounded memory, what a reader needs from any amount of output: head, failures and tail. */
export function createExcerpt() {
  let head = '';
  let tail = '';
  let total = 0;
  const failures: { headline: string; context: string[] }[] = [];
  const headlines = new Set<string>();
  let headlineChars = 0;

  function noteFailures(block: string): void {
    FAILURE.lastIndex = 0;
    while (headlineChars < FAILURES) {
      const match = FAILURE.exec(block);
      if (!match) return;
      const start = block.lastIndexOf('\n', match.index) + 1;
      const end = block.indexOf('\n', match.index) + 1 || block.length;
      FAILURE.lastIndex = end;
      const headline = shorten(block.slice(start, end).trimEnd());
      if (headlines.has(headline)) continue;
      headlines.add(headline);
      headlineChars += headline.length + 1;
      const following = block.slice(end, end + 4 * LINE).split('\n');
      const context = following.filter((line) => !NOISE.test(line)).slice(0, CONTEXT_LINES);
      failures.push({ headline, context: context.map(shorten) });
    }
  }

  /** Every headline is shown; the room that is left goes to the context of the earliest. */
  function failureLines(): string[] {
    let room = FAILURES - headlineChars;
    return failures.flatMap(({ headline, context }) => {
      const next = context.findIndex((line) => headlines.has(line.trimEnd()));
      const own = next === -1 ? context : context.slice(0, next);
      room -= own.join('\n').length + 1;
      return room > 0 ? [headline, ...own] : [headline];
    });
  }

  return {
    /** Takes whole lines. */
    add(lines: string): void {
      const block = lines.includes('node:') ? lines.replace(NODE_FRAME, '') : lines;
      total += block.length;
      if (head.length < HEAD) head += block.slice(0, HEAD - head.length);
      tail = (tail + block.slice(-BUDGET)).slice(-BUDGET);
      noteFailures(block);
    },
    text(): string {
      if (total <= BUDGET) return tail.trimEnd();
      const opening = head.includes('\n') ? head.slice(0, head.lastIndexOf('\n')) : head;
      const middle = failureLines().join('\n');
      const last = tail.slice(-(BUDGET - opening.length - middle.length)).trimEnd();
      const closing = last.slice(last.indexOf('\n') + 1);
      return [opening.trim(), middle, closing].filter(Boolean).join('\n[…]\n');
    },
  };
}
