// Builds a program with every dependency inside it, split so that a command loads only what it uses.
import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { packChunks } from './bundles.mjs';
import { toChunk } from './chunks.mjs';
import { packedGrammars } from './grammars.mjs';
import { notices } from './notices.mjs';
import { withoutTemplates } from './one-line.mjs';
import { stdlibAsModules } from './stdlib.mjs';

const inPackages = (path) => fileURLToPath(new URL(`../../packages/${path}`, import.meta.url));

/** A chunk is loaded when first used. These get chunks of their own, since the hooks import and seldom call them. */
const SET_APART = [
  'base/src/duration',
  'base/src/files',
  'base/src/lock',
  'base/src/process/capture',
  'base/src/process/run',
  'base/src/process/spawn',
  'baseline/src/approvals',
  'baseline/src/home',
  'baseline/src/moved',
  'gates/src/index',
  'hosts/src/hosts/opencode/plugin',
  'hosts/src/hosts/opencode/protocol',
  'hosts/src/windows',
  'manifest/src/globs',
  'manifest/src/picomatch',
  'manifest/src/tree',
  'policy/src/packs/validators',
  'policy/src/rules/executable',
  'policy/src/rules/words',
  'policy/src/scan/files',
  'policy/src/text/entities',
  'plan/src/plan',
  'plan/src/rules/in-force',
  'report/src/person',
  'turn/src/handle',
  'turn/src/hook',
];

const COMMON = { platform: 'node', target: 'node20', minify: true, legalComments: 'none' };

const ALIASES = {
  '@lezer/highlight': fileURLToPath(new URL('no-highlighting.mjs', import.meta.url)),
  '@stdlib/utils-define-property': fileURLToPath(new URL('define-property.cjs', import.meta.url)),
  debug: fileURLToPath(new URL('no-debug.cjs', import.meta.url)),
  'decode-named-character-reference': fileURLToPath(new URL('named-entities.mjs', import.meta.url)),
  'entities/decode': createRequire(inPackages('policy/')).resolve('entities/decode'),
  // Its UMD build loads its parts in a way that a bundler cannot follow.
  'jsonc-parser': 'jsonc-parser/lib/esm/main.js',
  // Its build for Node is CommonJS, which is larger and must be run as soon as it is imported.
  yaml: inPackages('config/node_modules/yaml/browser/index.js'),
  // Node cannot load its ES modules, but a bundler can, and leaves out what is not used.
  'stdnum/lib/cjs': inPackages('policy/node_modules/stdnum/lib/esm'),
  // Only UTF-8 and UTF-16 are ever decoded, and the other encodings' tables weigh 170 kB.
  '@exodus/bytes/encoding.js': createRequire(inPackages('base/')).resolve('@exodus/bytes/encoding-lite.js'),
};

const PDF_READER = './unpdf.js';

const keptOutside = {
  name: 'kept-outside',
  setup({ onResolve }) {
    onResolve({ filter: /^unpdf$/ }, () => ({ path: PDF_READER, external: true }));
    // The launcher needs seals before any chunk is loaded. The chunks use its copy, so the key is read once.
    onResolve({ filter: /\/seal\.js$/ }, ({ importer }) =>
      importer.startsWith(inPackages('base/')) ? { path: 'launcher:seal', external: true } : undefined,
    );
  },
};

const AS_COMMON_JS = { ...COMMON, format: 'cjs', supported: { 'dynamic-import': false } };

/** As large as all the rest, so it is built once for every program, and a project may do without it. */
async function buildPdfReader() {
  const { outputFiles, metafile } = await build({
    ...withoutTemplates(AS_COMMON_JS),
    stdin: { contents: "export * from 'unpdf';", resolveDir: inPackages('policy') },
    // Only its optional canvas needs `import.meta`, and reading text never needs that.
    logOverride: { 'empty-import-meta': 'silent' },
    bundle: true,
    metafile: true,
    write: false,
  });
  return { name: PDF_READER, code: outputFiles[0].text.trim(), inputs: metafile.inputs };
}

let pdfReader;

/** The chunks are CommonJS, which starts faster, but esbuild splits only ES modules. */
async function splitIntoChunks(source, loader, plugins) {
  const apart = SET_APART.map((path, index) => [`apart-${index}`, inPackages(`${path}.ts`)]);
  const { outputFiles, metafile } = await build({
    ...COMMON,
    entryPoints: { main: source, ...Object.fromEntries(apart) },
    chunkNames: '[hash]',
    outdir: 'chunks',
    format: 'esm',
    mainFields: ['module', 'main'],
    alias: ALIASES,
    plugins: [keptOutside, stdlibAsModules, packedGrammars, ...plugins],
    loader,
    bundle: true,
    splitting: true,
    metafile: true,
    write: false,
  });
  const reached = new Set(['chunks/main.js']);
  for (const chunk of reached)
    for (const { path } of metafile.outputs[chunk]?.imports ?? []) reached.add(path);
  const wanted = outputFiles.filter(({ path }) => reached.has(`chunks/${basename(path)}`));
  const nameOf = (file, index) => (file === 'main.js' ? './main' : `./${index.toString(36)}`);
  const names = new Map(
    wanted.map(({ path }, index) => [`./${basename(path)}`, nameOf(basename(path), index)]),
  );
  return Promise.all(
    wanted.map(async ({ path, text }) => ({
      name: names.get(`./${basename(path)}`),
      code: await toChunk(text, names, AS_COMMON_JS),
      inputs: metafile.outputs[`chunks/${basename(path)}`].inputs,
    })),
  );
}

/**
 * `entry` is the file that Node is given, and the bundles lie beside it. `identity` is the file, from there,
 * whose bytes tell this build from others: by default the entry, which names each bundle by its hash.
 */
export async function buildProgram({ source, entry, identity = basename(entry), loader, plugins = [] }) {
  const folder = dirname(entry);
  const chunks = await splitIntoChunks(source, loader, plugins);
  const readsPdfs = chunks.some(({ code }) => code.includes(`"${PDF_READER}"`));
  if (readsPdfs) pdfReader ??= buildPdfReader();
  const optional = readsPdfs ? [await pdfReader] : [];
  const bundles = [...packChunks('code', chunks), ...packChunks('pdf', optional)];
  mkdirSync(folder, { recursive: true });
  for (const { file, text } of bundles) writeFileSync(join(folder, file), text);
  writeFileSync(
    join(folder, 'NOTICES'),
    notices([...chunks, ...optional].flatMap(({ inputs }) => Object.keys(inputs))),
  );
  // Without this, the "type": "module" of a package around it would apply to the entry.
  writeFileSync(join(folder, 'package.json'), '{}\n');

  const contents = Object.fromEntries(bundles.map(({ file, entries }) => [file, entries.join(' ')]));
  const own = `{ folder: __dirname, require, ...${JSON.stringify({ identity, contents })} }`;
  await build({
    ...withoutTemplates(COMMON),
    stdin: {
      contents: `#!/usr/bin/env node\nimport { launch } from '@gatebench/cli/launch'; launch(${own}, process);`,
      resolveDir: '.',
    },
    outfile: entry,
    bundle: true,
  });
  return chunks;
}
