import { readFileSync } from 'node:fs';
import type { Options } from 'tsup';

const common = { target: 'node20', removeNodeProtocol: false, silent: true } satisfies Options;

/** A published library: one output for each entry in its package.json's `exports`. */
export function library(): Options {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  return {
    ...common,
    entry: Object.values<string>(exports).filter((path) => path.endsWith('.ts')),
    format: 'esm',
    clean: true,
    tsconfig: '../../tsconfig.json',
    dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
  };
}

/** A program with every dependency inside it, split so that a command loads only what it uses. */
export function program(options: Options): Options {
  return {
    ...common,
    format: 'esm',
    noExternal: [/./],
    splitting: true,
    minify: true,
    // Bundled CommonJS dependencies call require() for Node's own modules.
    banner: { js: 'import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);' },
    esbuildOptions(esbuild) {
      // Its UMD build loads its parts in a way that a bundler cannot follow.
      esbuild.alias = { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' };
    },
    ...options,
  };
}
