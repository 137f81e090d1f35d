import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

/**
 * Runs a script that imports the packages' TypeScript, with our arguments, under `wrapper` if there is one.
 * It starts in the checkout, and TMPDIR names an empty folder that is removed afterwards.
 */
export function runFromSource(script, wrapper = []) {
  const cwd = fileURLToPath(new URL('..', import.meta.url));
  const folder = mkdtempSync(join(tmpdir(), 'gatebench-script-'));
  try {
    buildSync({
      entryPoints: { script: join(cwd, script) },
      outdir: folder,
      outExtension: { '.js': '.mjs' },
      splitting: true,
      bundle: true,
      platform: 'node',
      format: 'esm',
      mainFields: ['module', 'main'],
      banner: { js: 'import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);' },
    });
    const [program, ...args] = [
      ...wrapper,
      process.execPath,
      join(folder, 'script.mjs'),
      ...process.argv.slice(2),
    ];
    const env = { PATH: process.env.PATH, TMPDIR: mkdtempSync(join(folder, 'tmp-')) };
    const { status, error } = spawnSync(program, args, { cwd, env, stdio: 'inherit' });
    if (error) console.error(`${program} could not be started: ${error.message}`);
    process.exitCode = status ?? 2;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
