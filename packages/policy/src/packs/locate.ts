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
 *
 * Helper threads run this function from its source text, so it must name nothing outside itself.
 */
export function createLocator(triggers: readonly Trigger[]): (text: string, visit: Visit) => boolean {
  const slots = new Uint16Array(0x10000);
  const buckets: { trigger: number; length: number; first: number }[][] = [[]];
  triggers.forEach(({ keywords }, trigger) => {
    for (const keyword of keywords) {
      // Only the low four bits of the oldest character stay in the hash; a short keyword may follow any.
      for (let before = 0; before < (keyword.length < 4 ? 16 : 1); before++) {
        let hash = before;
        for (const letter of keyword) hash = ((hash << 4) ^ (letter.charCodeAt(0) | 32)) & 0xffff;
        slots[hash] ||= buckets.push([]) - 1;
        buckets[slots[hash] ?? 0]?.push({
          trigger,
          length: keyword.length,
          first: keyword.charCodeAt(0) | 32,
        });
      }
    }
  });
  const compiled: RegExp[] = [];

  return (text, visit) => {
    const resumeAt: number[] = [];
    let hash = 0;
    for (let index = 0; index < text.length; index++) {
      hash = ((hash << 4) ^ (text.charCodeAt(index) | 32)) & 0xffff;
      const slot = slots[hash] as number;
      if (slot === 0) continue;
      for (const { trigger, length, first } of buckets[slot] ?? []) {
        const start = index + 1 - length;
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
    return false;
  };
}
