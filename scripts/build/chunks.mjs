// Turns the ES modules that esbuild splits a program into, into the CommonJS chunks that the launcher runs.
import { transform } from 'esbuild';
import { onOneLine } from './one-line.mjs';

const EXPORTS = /export\{([^{}]*)\};?$/;
const IMPORT = /\b(import\(|import|from)"(\.\/[\w-]+\.js)"(\)?)/g;
const REQUIRED = /([\w$]+)=require\("(?:\.\/|node:)/g;
/** The launcher makes a whole chunk strict, so the hundreds of CommonJS modules in it need not say so. */
const STRICT = /(?<=[\w$]\(\([\w$]+,[\w$]+\)=>\{)"use strict";/g;
/** After a name or a closing bracket, `(0,a.b)` may be a list of arguments. */
const CALLED = /(\b(?:await|return)|(?<![\w$)\]]))\(0,([\w$]+)\.([\w$]+)\)\(/g;

/** `a as b` becomes `get b(){return a}`. */
function getterFor(specifier) {
  const [local, exported = local] = specifier.split(' as ');
  return `get ${exported}(){return ${local}}`;
}

/** esbuild calls an import as `(0,a.b)()`, so that it has no `this`. None of ours or Node's minds one, and there are thousands. */
function withPlainCalls(code) {
  const modules = new Set([...code.matchAll(REQUIRED)].map(([, name]) => name));
  return code.replace(CALLED, (whole, before, from, name) =>
    modules.has(from) ? `${before && `${before} `}${from}.${name}(` : whole,
  );
}

/**
 * `names` gives each chunk's new name. esbuild could rewrite exports and `import()` itself, but the helpers
 * that it puts in every chunk would add a tenth to the program, and be run at every start.
 */
export async function toChunk(module, names, options) {
  function rewrite(whole, form, path) {
    if (!names.has(path)) return whole;
    const name = JSON.stringify(names.get(path));
    // The launcher runs a chunk only when an export is read, so an import of nothing does nothing.
    return { import: '', from: `from${name}`, 'import(': `Promise.resolve(${name}).then(require)` }[form];
  }
  const body = module
    .trim()
    .replace(IMPORT, rewrite)
    .replace(EXPORTS, (_, list) => `module.exports={${list.split(',').filter(Boolean).map(getterFor)}};`);
  const code = (await transform(body, options)).code.trim();
  return onOneLine(withPlainCalls(code).replace(STRICT, ''), options);
}
