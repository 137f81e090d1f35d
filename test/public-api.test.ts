import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { checkout } from '#testing';
import { PUBLIC } from './packages.js';

const entryOf = (name) => join(checkout, 'packages', name, 'dist/index.d.ts');
const program = ts.createProgram(PUBLIC.map(entryOf), {
  module: ts.ModuleKind.Preserve,
  noLib: true,
  types: [],
  paths: { '@gatebench/*': [entryOf('*')] },
});
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });

/** What a package exports, and every declaration that those lead to, in whichever package. */
function promisedBy(name) {
  const exported = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(entryOf(name))),
  );
  const reached = new Set();
  function follow(symbol) {
    const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    for (const declaration of target.declarations ?? []) {
      const statement = ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
      if (statement.parent && ts.isSourceFile(statement.parent)) reached.add(statement);
    }
  }
  function visit(node) {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    if (symbol) follow(symbol);
    ts.forEachChild(node, visit);
  }
  exported.forEach(follow);
  for (const statement of reached) visit(statement);

  expect([...reached].map((node) => node.getSourceFile().fileName).join()).not.toContain('node_modules');
  const texts = [...reached].map((node) =>
    printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()),
  );
  return `export { ${exported
    .map((symbol) => symbol.name)
    .sort()
    .join(', ')} };\n${texts.sort().join('\n')}\n`;
}

// Programs are written against these. After a change that breaks none of them: vitest run public-api --update
test.each(PUBLIC)('the types of @gatebench/%s are as promised', async (name) => {
  await expect(promisedBy(name)).toMatchFileSnapshot(`api/${name}.txt`);
});
