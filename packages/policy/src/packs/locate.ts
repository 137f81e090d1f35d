// Helper threads run these two functions from their source text, so neither may name anything outside itself.

export interface Trigger {
  /** At least three characters each. The pattern is tried only where one of them starts, in any letter case. */
  keywords: string[];
  source: string;
  flags: string;
}

/** Return true to stop the search. */
type Visit = (trigger: number, match: RegExpExecArray) => boolean;

/**
 * Finds the matches of many patterns in one pass. A rolling hash of the last four characters picks the few
 * places where a pattern is worth trying, and a pattern is compiled only when it is first tried.
 * The result says whether `visit` stopped the search.
 */
export function createLocator(triggers: readonly Trigger[]): (text: string, visit: Visit) => boolean {
  const CHUNK = 0x4000;
  const slots = new Uint16Array(0x10000);
  const buckets: { trigger: number; length: number; first: number }[][] = [[]];
  triggers.forEach(({ keywords }, trigger) => {
    for (const keyword of keywords) {
      const { length } = keyword;
      // Only the low four bits of the oldest character stay in the hash; a short keyword may follow any.
      for (let before = 0; before < (length < 4 ? 16 : 1); before++) {
        let hash = before;
        for (let at = Math.max(0, length - 4); at < length; at++)
          hash = ((hash << 4) ^ (keyword.charCodeAt(at) | 32)) & 0xffff;
        slots[hash] ||= buckets.push([]) - 1;
        buckets[slots[hash] ?? 0]?.push({ trigger, length, first: keyword.charCodeAt(0) | 32 });
      }
    }
  });
  const compiled: RegExp[] = [];
  const chunk = Buffer.allocUnsafeSlow(CHUNK);
  const spotted = new Int32Array(CHUNK);

  /** The hot loop. It reads bytes and calls nothing, which makes it several times as fast as one over a string. */
  function spot(bytes: Uint8Array, size: number, table: Uint16Array, found: Int32Array): number {
    let count = 0;
    let hash = 0;
    for (let index = 0; index < size; index++) {
      hash = ((hash << 4) ^ ((bytes[index] as number) | 32)) & 0xffff;
      if (table[hash] !== 0) found[count++] = (index << 16) | hash;
    }
    return count;
  }

  return (text, visit) => {
    const resumeAt: number[] = [];
    // Chunks overlap by the three characters that the hash needs before a place.
    for (let offset = 0; offset < text.length; offset += CHUNK - 3) {
      const count = spot(chunk, chunk.write(text.slice(offset, offset + CHUNK), 'latin1'), slots, spotted);
      for (let each = 0; each < count; each++) {
        const place = spotted[each] as number;
        for (const { trigger, length, first } of buckets[slots[place & 0xffff] as number] ?? []) {
          const start = offset + (place >> 16) + 1 - length;
          if (start < (resumeAt[trigger] ?? 0) || (text.charCodeAt(start) | 32) !== first) continue;
          const { source, flags } = triggers[trigger] as Trigger;
          compiled[trigger] ??= new RegExp(source, `${flags}y`);
          const pattern = compiled[trigger];
          pattern.lastIndex = start;
          const match = pattern.exec(text);
          if (!match) continue;
          resumeAt[trigger] = pattern.lastIndex;
          if (visit(trigger, match)) return true;
        }
      }
    }
    return false;
  };
}

/**
 * Gives the next place, from `from` on, where the pattern `shapes` matches, or -1. Each shape has six digits in
 * a row, separators aside, within its first 24 characters; so the slow pattern is tried only just before those.
 */
export function createNumberLocator(shapes: string): (text: string, from: number) => number {
  // Written out, this runs twice as fast as with a counted repeat.
  const digits = new RegExp(`\\d${'[-.+ \\u00a0\\u2009\\u202f\\u2010-\\u2013]?\\d'.repeat(5)}`, 'g');
  const near = new RegExp(`[^]{0,24}?(?=${shapes})`, 'y');
  return (text, from) => {
    digits.lastIndex = from;
    for (let untried = from; digits.test(text); ) {
      const start = Math.max(untried, digits.lastIndex - 24);
      near.lastIndex = start;
      if (near.test(text)) return near.lastIndex;
      untried = start + 25;
      digits.lastIndex = untried;
    }
    return -1;
  };
}
