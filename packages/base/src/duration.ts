const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
const DURATION = /^(\d+(?:\.\d+)?)\s*(?:(ms)|(s)(?:ec(?:ond)?s?)?|(m)(?:in(?:ute)?s?)?|(h)(?:(?:ou)?rs?)?)$/;
/** Node's timers fire at once past this. */
const LONGEST_MS = 2 ** 31 - 1;

/** Milliseconds for `90s`, `10m`, `1.5 hours` and the like. A bare number is ambiguous, so it gives undefined. */
export function parseDuration(text: string): number | undefined {
  const [, amount, ...units] = DURATION.exec(text.trim().toLowerCase()) ?? [];
  const ms = Math.round(Number(amount) * UNIT_MS[units.join('') as keyof typeof UNIT_MS]);
  return ms > 0 && ms <= LONGEST_MS ? ms : undefined;
}

export function formatDuration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)}ms`;
  if (ms < 59_950) return `${Number((ms / 1000).toFixed(1))}s`;
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}m${seconds % 60 === 0 ? '' : `${seconds % 60}s`}`;
}
