import { readFileSync } from 'node:fs';
import { once, openSealed, sha256, userStateDir } from '@gatebench/base';
import { type Contents, openBundles } from './bundles.js';
import { openCodeCache } from './code-cache.js';

export interface Build {
  /** Holds the bundles of the program's CommonJS chunks. */
  folder: string;
  contents: Contents;
  /** The file, in that folder, whose bytes differ between builds. */
  identity: string;
  /** For Node's own modules. */
  require: NodeJS.Require;
}

/** Node's modules that every command imports, and few call. */
const SELDOM_USED = ['node:child_process', 'node:os', 'node:timers/promises'];

/** The words that decide which code a run needs: the command, and for a hook its host and event. */
function jobOf(words: readonly string[]): string[] {
  if (words[0] === '-C') return jobOf(words.slice(2));
  return words.slice(0, words[0] === 'hook' ? 3 : 1);
}

/**
 * Stands in for a module until one of its exports is read, which bundled code does only where it uses one.
 * So nothing that is bundled may rely on a module having run merely because it was imported.
 */
function onFirstUse(load: () => object): object {
  let exports: object | undefined;
  function get(_: object, key: string | symbol): unknown {
    if (!exports) {
      exports = load();
      // Later reads find these first, and skip the slow proxy.
      Object.defineProperties(standIn, Object.getOwnPropertyDescriptors(exports));
    }
    return Reflect.get(exports, key);
  }
  const standIn: object = Object.create(new Proxy({}, { get }));
  return standIn;
}

/** Runs a bundled program: only the chunks that it uses, with what V8 compiled when it last did the same job. */
export function launch({ folder, contents, identity, require }: Build, host: NodeJS.Process): void {
  const gatebenchBuild = once(() => sha256(readFileSync(`${folder}/${identity}`)).slice(0, 12));
  Object.assign(globalThis, { gatebenchBuild });
  const sourceOf = openBundles(folder, contents);
  const job = [...Object.keys(contents), host.version, ...jobOf(host.argv.slice(2))].join(' ');
  const cache = openCodeCache(sha256(job).slice(0, 24));
  host.on('exit', cache.save);
  // Left to itself, Node would take the heap apart before it ends.
  host.on('beforeExit', () => host.exit());
  const modules = new Map<string, object>([['launcher:seal', { openSealed, userStateDir }]]);

  function run(chunk: string): object {
    const module = { exports: {} };
    const path = `${folder}/${chunk.slice(2)}`;
    cache.compile(sourceOf(chunk), path).runInThisContext()(module, module.exports, load, folder);
    return module.exports;
  }

  function load(specifier: string): object {
    const known = modules.get(specifier);
    if (known) return known;
    const isChunk = specifier.startsWith('./');
    if (!isChunk && !SELDOM_USED.includes(specifier)) return require(specifier);
    const module = onFirstUse(() => (isChunk ? run : require)(specifier));
    modules.set(specifier, module);
    return module;
  }
  run('./main');
}
