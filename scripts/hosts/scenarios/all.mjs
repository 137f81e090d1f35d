import * as codexTrust from './codex-trust.mjs';
import * as guards from './guards.mjs';
import * as others from './other-programs.mjs';
import * as quirks from './quirks.mjs';
import * as stops from './stops.mjs';

/** Each is { title, hosts?, play(rig) }. */
export const SCENARIOS = { ...guards, ...stops, ...quirks, ...codexTrust, ...others };
