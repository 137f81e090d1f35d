// Turns the ES modules that esbuild splits a program into, into the CommonJS chunks that the launcher runs.
import { transform } from 'esbuild';
import { parseAst } from 'rollup/parseAst';
import { onOneLine } from './one-line.mjs';

const EXPORTS = /export\{([^{}]*)\};?$/;
const IMPORT = /\b(import\(|import|from)"(\.\/[\w-]+\.js)"(\)?)/g;
const REQUIRED = /([\w$]+)=require\("(?:\.\/|node:)/g;
/** The launcher makes a whole chunk strict, so the hundreds of CommonJS modules in it need not say so. */
const STRICT = /(?<=[\w$]\(\([\w$]+,[\w$]+\)=>\{)"use strict";/g;
/** After a name or a closing bracket, `(0,a.b)` may be a list of arguments. */
const CALLED = /(\b(?:await|return)|(?<![\w$)\]]))\(0,([\w$]+)\.([\w$]+)\)\(/g;

/** The names that must be read late: those that any scope assigns to, and imports, which would load their chunks. */
function liveNamesIn(module) {
  const names = new Set();
  function visit(node, isTarget) {
    if (!node || typeof node !== 'object') return;
    if (isTarget && node.type === 'Identifier') names.add(node.name);
    if (/^Import\w*Specifier$/.test(node.type)) names.add(node.local.name);
    const target = /^(Assignment|Update)Expression$|^For(In|Of)Statement$/.test(node.type)
      ? (node.left ?? node.argument)
      : undefined;
    for (const child of Object.values(node))
      visit(child, child === target || (isTarget && node.type !== 'MemberExpression'));
  }
  visit(parseAst(module), false);
  return names;
}

/** `a as b` becomes `b:a`, or a getter if `a` is live. */
function exportsFor(list, live) {
  const properties = list
    .split(',')
    .filter(Boolean)
    .map((specifier) => {
      const [local, exported = local] = specifier.split(' as ');
      return live.has(local) ? `get ${exported}(){return ${local}}` : `${exported}:${local}`;
    });
  return `module.exports={${properties}};`;
}

/** Asks for all that a chunk imports in one list, and for each once, though each of its modules asks for Node's anew. */
function withImportsListed(code) {
  return code.replace(/^var ([\w$]+=require\("[^"]+"\)[,;])+/, (imports) => {
    const first = new Map();
    let repeats = '';
    for (const [, name, specifier] of imports.matchAll(/([\w$]+)=require\(("[^"]+")\)/g)) {
      if (first.has(specifier)) repeats += `,${name}=${first.get(specifier)}`;
      else first.set(specifier, name);
    }
    const [names, specifiers] = [[...first.values()], [...first.keys()]];
    const asked =
      first.size > 1 ? `[${names}]=[${specifiers}].map(require)` : ` ${names}=require(${specifiers})`;
    return `var${asked}${repeats}${imports.at(-1)}`;
  });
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
    .replace(EXPORTS, (_, list) => exportsFor(list, liveNamesIn(module)));
  const code = (await transform(body, options)).code.trim();
  return onOneLine(withImportsListed(withPlainCalls(code)).replace(STRICT, ''), options);
}
