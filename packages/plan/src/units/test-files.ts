import type { GateConfig } from '@gatebench/project';
import { kindOf } from '@gatebench/project/kinds';
import { readCurrent } from '../stamps.js';

/** A command that another gate watches, or whose name says so. */
export const runsTests = ({ name, command }: GateConfig, gates: readonly GateConfig[]) =>
  !!command && (/test|spec|e2e/.test(name) || gates.some((other) => kindOf(other).watches?.(other) === name));

/** Those that have a test's usual name or place, and Rust that holds tests. */
export async function testFilesAmong(root: string, paths: readonly string[]): Promise<string[]> {
  if (paths.length === 0) return [];
  const { hasInlineTests, roles } = await import('@gatebench/reach');
  const roleOf = roles();
  const hasOwnTests = (path: string) =>
    path.endsWith('.rs') && hasInlineTests(path, String(readCurrent(root, path)));
  return paths.filter((path) => roleOf(path) === 'test' || (roleOf(path) === 'source' && hasOwnTests(path)));
}
