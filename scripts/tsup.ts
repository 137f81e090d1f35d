import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';
import { build, transform } from 'esbuild';
import type { Options } from 'tsup';

const common = { target: 'node20', removeNodeProtocol: false, silent: true } satisfies Options;

/**
 * A published library: one output for each entry in its package.json's `exports`.
 * Its types are rolled up from what the type check emitted, so the source is compiled once, not once a package.
 */
export function library(): Options {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const entry = Object.values<string>(exports).filter((path) => path.endsWith('.ts'));
  const emitted = `../../.cache/types/packages/${basename(process.cwd())}`;
  const types = entry.map((path) => [basename(path, '.ts'), join(emitted, path.replace(/ts$/, 'd.ts'))]);
  return {
    ...common,
    entry,
    format: 'esm',
    clean: true,
    dts: { entry: Object.fromEntries(types) },
  };
}

interface Program {
  source: string;
  /** The file that Node is given. The chunks lie beside it. */
  entry: string;
  loader?: Options['loader'];
}

/** A chunk is loaded when first used. These get chunks of their own, since the hooks import and seldom call them. */
const SET_APART = [
  'base/src/process/capture',
  'base/src/process/run',
  'base/src/process/spawn',
  'gates/src/index',
  'manifest/src/picomatch',
  'manifest/src/tree',
  'policy/src/packs/validators',
  'policy/src/scan/files',
  'project/src/check',
  'report/src/person',
];

const fromBase = createRequire(resolve('../../packages/base/package.json'));

/** No project's linter or compiler picks this extension up. */
const CHUNK = '.bundle';

/** Makes the chunks CommonJS, which starts faster (esbuild splits only ES modules), and adds their launcher. */
async function finish(entry: string): Promise<void> {
  const folder = dirname(entry);
  const id = createHash('sha256');
  for (const name of readdirSync(folder).sort()) {
    if (!name.endsWith(CHUNK)) continue;
    if (name.startsWith('apart-')) {
      rmSync(join(folder, name));
      continue;
    }
    const { code } = await transform(readFileSync(join(folder, name)), {
      format: 'cjs',
      target: 'node20',
      minify: true,
      supported: { 'dynamic-import': false },
    });
    writeFileSync(join(folder, name), code);
    id.update(code);
  }
  const own = `{ folder: __dirname, main: 'main${CHUNK}', id: '${id.digest('hex')}', require }`;
  await build({
    stdin: {
      contents: `#!/usr/bin/env node\nimport { launch } from '@gatebench/cli/launch'; launch(${own}, process);`,
      resolveDir: '.',
    },
    outfile: entry,
    bundle: true,
    minify: true,
    platform: 'node',
    target: 'node20',
  });
  // Without this, the "type": "module" of a package around it would apply to the entry.
  writeFileSync(join(folder, 'package.json'), '{}\n');
}

/** A program with every dependency inside it, split so that a command loads only what it uses. */
export function program({ source, entry, loader }: Program): Options {
  return {
    ...common,
    entry: {
      main: source,
      ...Object.fromEntries(SET_APART.map((path, index) => [`apart-${index}`, `../../packages/${path}.ts`])),
    },
    outDir: dirname(entry),
    outExtension: () => ({ js: CHUNK }),
    format: 'esm',
    noExternal: [/./],
    splitting: true,
    minify: true,
    loader,
    esbuildOptions(esbuild) {
      esbuild.alias = {
        // Its UMD build loads its parts in a way that a bundler cannot follow.
        'jsonc-parser': 'jsonc-parser/lib/esm/main.js',
        // Only UTF-8 and UTF-16 are ever decoded, and the other encodings' tables weigh 170 kB.
        '@exodus/bytes/encoding.js': fromBase.resolve('@exodus/bytes/encoding-lite.js'),
      };
    },
    onSuccess: () => finish(entry),
  };
}
