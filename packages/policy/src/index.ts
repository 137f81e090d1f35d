export type { Finding } from '@gatebench/base';
export { mask } from './mask.js';
export type { Allowance, BaselineEntry, Pack, Policy, Rule } from './policy.js';
export type { Skipped } from './scan/options.js';
export { type ScanOptions, type ScanResult, scan } from './scan/scan.js';
export { scanText, type TextOptions } from './scan-text.js';
