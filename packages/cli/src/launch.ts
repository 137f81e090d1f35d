import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '@gatebench/base';
import { openCodeCache } from './code-cache.js';

export interface Build {
  /** Holds the program's CommonJS chunks. */
  folder: string;
  main: string;
  /** Differs between builds. */
  id: string;
  /** For Node's own modules. */
  require: NodeJS.Require;
}

/** The words that decide which code a run needs: the command, and for a hook its host and event. */
function jobOf(words: readonly string[]): string[] {
  if (words[0] === '-C') return jobOf(words.slice(2));
  return words.slice(0, words[0] === 'hook' ? 3 : 1);
}

/** Runs a bundled program, with what V8 compiled the last time that it did the same job. */
export function launch({ folder, main, id, require }: Build, host: NodeJS.Process): void {
  const cache = openCodeCache(
    sha256([id, host.version, ...jobOf(host.argv.slice(2))].join(' ')).slice(0, 24),
  );
  host.on('exit', cache.save);
  const modules = new Map<string, { exports: unknown }>();

  function load(specifier: string): unknown {
    // Every command loads the code that starts a process, and most hooks never call it.
    if (specifier === 'node:child_process')
      return new Proxy({}, { get: (_, key) => require(specifier)[key] });
    if (!specifier.startsWith('./')) return require(specifier);
    let module = modules.get(specifier);
    if (!module) {
      module = { exports: {} };
      modules.set(specifier, module);
      const path = join(folder, specifier);
      const source = `(function(module,exports,require,__dirname){${readFileSync(path, 'utf8')}\n})`;
      cache.compile(source, path).runInThisContext()(module, module.exports, load, folder);
    }
    return module.exports;
  }
  load(`./${main}`);
}
