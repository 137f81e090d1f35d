import { findInPacks } from './packs/find.js';
import { looksRandom } from './packs/placeholder.js';
import { PACKS } from './policy.js';

const MASK = '[masked]';
const KEY_BEGINS = /BEGIN [A-Z0-9 ]{0,24}PRIVATE KEY/;
const KEY_ENDS = /END [A-Z0-9 ]{0,24}PRIVATE KEY/;
/** Lines without any of a key's body after which its header counts as a mere mention. */
const PATIENCE = 5;

function maskMatches(text: string): string {
  let masked = '';
  let from = 0;
  for (const { secretStart, end } of findInPacks(text, PACKS)) {
    masked += text.slice(from, secretStart) + MASK;
    from = end;
  }
  return masked + text.slice(from);
}

/**
 * Hides what the packs match in a program's output. Give it whole lines, in order: it remembers an open
 * private key, whose body may come later, and behind whatever a test runner puts before each line.
 */
export function createMasker(): (lines: string) => string {
  let patience = 0;

  function maskKeyLine(line: string): string {
    if (KEY_BEGINS.test(line)) patience = PATIENCE + 1;
    if (patience === 0) return line;
    let masked = line.replace(/[A-Za-z0-9+/=]{32,}/g, (run) => (looksRandom(run) ? MASK : run));
    const hadBody = masked !== line;
    if (KEY_ENDS.test(line)) patience = 0;
    else if (hadBody) patience = PATIENCE + 2;
    else {
      // The last line of a body is shorter than the others.
      if (patience === PATIENCE + 2) masked = line.replace(/[A-Za-z0-9+/=]{4,31}(?=(?:\\n)?\W{0,6}$)/, MASK);
      patience = Math.min(patience, PATIENCE + 1) - 1;
    }
    return masked;
  }

  return (lines) => {
    const masked = maskMatches(lines);
    if (patience === 0 && !masked.includes('PRIVATE KEY')) return masked;
    return masked.replace(/[^\n]+/g, maskKeyLine);
  };
}

/** The text with every secret, national ID, card number and IBAN replaced by `[masked]`. */
export function mask(text: string): string {
  return createMasker()(text);
}
