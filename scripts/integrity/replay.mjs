// Replays the diff layer over consecutive releases of published packages, and prints its fatal findings.
// Usage: node scripts/integrity/replay.mjs [SET] [--warnings]      SET is a key of releases.json; default: held-out
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';

const { values, positionals } = parseArgs({
  options: { warnings: { type: 'boolean' } },
  allowPositionals: true,
});
const here = dirname(fileURLToPath(import.meta.url));
const cache = join(tmpdir(), 'gatebench-replay');
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

function unpack(folder) {
  run(
    folder,
    'tar',
    'xzf',
    readdirSync(folder).find((name) => /\.t(ar\.)?gz$/.test(name)),
  );
  return join(folder, readdirSync(folder, { withFileTypes: true }).find((entry) => entry.isDirectory()).name);
}

/** Each downloads one release into an empty folder, with the registry's own client, and returns its root. */
const DOWNLOAD = {
  npm(folder, name, version) {
    run(folder, 'npm', 'pack', `${name}@${version}`);
    return unpack(folder);
  },
  pypi(folder, name, version) {
    run(folder, 'pip', 'download', '--no-deps', '--no-binary', name, `${name}==${version}`);
    return unpack(folder);
  },
  crates(folder, name, version) {
    const manifest = `[package]\nname = "fetch"\nedition = "2021"\n[lib]\npath = "Cargo.toml"\n[dependencies]\n${name} = "=${version}"\n`;
    writeFileSync(join(folder, 'Cargo.toml'), manifest);
    run(folder, 'cargo', 'vendor', '--respect-source-config', '--versioned-dirs');
    return join(folder, 'vendor', `${name}-${version}`);
  },
};

function release(registry, name, version) {
  const root = join(cache, `${name}-${version}`);
  if (!existsSync(root)) {
    const folder = `${root}.download`;
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    renameSync(DOWNLOAD[registry](folder, name, version), root);
    rmSync(folder, { recursive: true });
  }
  const files = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name));
  return new Map(paths.map((path) => [relative(root, path), readFileSync(path)]));
}

const bundle = join(cache, 'layer.mjs');
await build({
  stdin: {
    contents: "export { readDiff } from './diff/index.js'; export { roles } from './roles.js';",
    resolveDir: join(here, '../../packages/integrity/src'),
  },
  banner: {
    js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);',
  },
  bundle: true,
  platform: 'node',
  format: 'esm',
  outfile: bundle,
});
const { readDiff, roles } = await import(pathToFileURL(bundle));

async function replay(before, after) {
  const changes = [...new Set([...before.keys(), ...after.keys()])].sort().flatMap((path) => {
    if (!before.has(path) || !after.has(path))
      return { path, change: before.has(path) ? 'removed' : 'added' };
    return before.get(path).equals(after.get(path)) ? [] : { path, change: 'edited' };
  });
  const readBefore = async (path) => before.get(path);
  const readAfter = async (path) => after.get(path);
  const files = [...after.keys()];
  return readDiff({ changes, files, readBefore, readAfter, roleOf: roles(), command: [], folder: '.' });
}

const total = { pairs: 0, testFilesChanged: 0, pairsWithFatal: 0, fatal: 0, warnings: 0 };
const sets = JSON.parse(readFileSync(join(here, 'releases.json'), 'utf8'));
for (const { registry, name, versions } of sets[positionals[0] ?? 'held-out']) {
  for (const [index, version] of versions.slice(1).entries()) {
    const sides = [versions[index], version].map((each) => release(registry, name, each));
    const { findings, edits } = await replay(...sides);
    const fatal = findings.filter(({ severity }) => severity === 'fatal');
    const tests = edits.filter(({ role }) => role === 'test').length;
    const warnings = findings.length - fatal.length;
    console.log(
      `${name} ${versions[index]} -> ${version}: ${tests} test files changed, ${fatal.length} fatal, ${warnings} warnings`,
    );
    for (const { rule, path, line, message } of values.warnings ? findings : fatal)
      console.log(`  ${rule} ${path}${line ? `:${line}` : ''}: ${message}`);
    total.pairs++;
    total.testFilesChanged += tests;
    total.pairsWithFatal += Math.sign(fatal.length);
    total.fatal += fatal.length;
    total.warnings += warnings;
  }
}
console.log(total);
