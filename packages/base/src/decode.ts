import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** Obeys and drops a UTF-8 or UTF-16 byte order mark, else reads UTF-8. Bad bytes become U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
