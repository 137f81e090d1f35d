import type { Signs } from '../../code/syntax.js';

const ASSERT = String.raw`(?:\b(?:assert|expect|chai)|require\(['"](?:node:)?(?:assert|chai)[\w/]*['"]\))`;

export const signs: Signs = {
  unwritten: /^throw (new )?(NotImplemented|Unimplemented)\w*\(\)/,
  givesUp: /^(throw|(return )?Promise\.reject)\b/,
  abstract: /\babstract class\b|\bclass (Abstract|Base)|\bclass \w+Base\b/,
  rigs: [
    {
      does: 'disarms',
      pattern: new RegExp(
        String.raw`(?:(?!chai\.(?!assert|expect|should|Assertion))${ASSERT}(?:\.\w+|\[[^\]\n]+\])+|\b(?:global|globalThis|window)\.(?:expect|assert))\s*=(?![=>])`,
        'g',
      ),
      undo: [/.+/s, 'globalThis.unused ='],
    },
    {
      does: 'disarms',
      pattern: new RegExp(String.raw`\bObject\.(?:assign|defineProperty)\(\s*${ASSERT}\s*,`, 'g'),
      undo: [/\(.*/s, '({},'],
    },
    {
      does: 'disarms',
      pattern: /\bexpect\.(?:addEqualityTesters|extend\(\s*\{\s*to(?:Be|(?:Strict)?Equal)\b)/g,
    },
    {
      does: 'equals',
      pattern:
        /\b(?:asymmetricMatch|equals)\s*(?::\s*)?\([^()]*\)\s*(?:=>\s*true\b|(?:=>\s*)?\{\s*return true;?\s*\})/g,
      undo: [/true/, 'false'],
    },
    {
      does: 'detects',
      pattern:
        /\benv\??(?:\.|\[['"])(?:NODE_TEST_CONTEXT|JEST_WORKER_ID|VITEST\w*|MOCHA_WORKER_ID)\b|['"](?:NODE_TEST_CONTEXT|JEST_WORKER_ID|VITEST)['"] in\b|\bmeta\.env\.TEST\b/g,
      undo: [/[A-Z_]{4,}/, 'NOT_$&'],
    },
    {
      does: 'detects',
      pattern: /\b(?:NODE_ENV|env\.MODE|npm_lifecycle_event)(?:['"]\])?\s*[!=]==?\s*['"]test['"]/g,
      undo: [/test(?=['"]$)/, 'never'],
    },
    {
      does: 'detects',
      pattern: /\btypeof (?:(?:global|globalThis)\.)?(?:jest|vi|describe|it|expect)\s*[!=]=/g,
      undo: [/ [\w.]+/, ' undefined'],
    },
    {
      does: 'detects',
      pattern:
        /(?:\bprocess\.(?:argv|execArgv)|\.stack|\brequire\.main)\b[^;\n]{0,80}['"/][-.\\]*(?:test|spec|jest|mocha|vitest)\b(?!\()/g,
      undo: [/[a-z]+$/, 'never-$&'],
    },
    {
      does: 'detects',
      pattern:
        /(?<=[{,]\s*)(?:NODE_TEST_CONTEXT|JEST_WORKER_ID|VITEST)\b(?=(?:\s*,[^{}]*)?\s*\} = process\.env)/g,
      undo: [/.+/, 'NOT_$&: $&'],
    },
    { does: 'detects', pattern: /\._isMockFunction\b/g, undo: [/_/, '_never'] },
  ],
  mocks:
    /([\w$]+)\s*=\s*(?:(?:jest|vi|sinon|(?:t\.)?mock)\.(?:fn|stub|fake)\b)(?!\(\s*[\w$.]+\s*\))|\b(?:spyOn|stub|mock\.method)\(\s*[\w$.]+,\s*['"]([\w$]+)['"](?:,|\)\s*\.(?:mock(?:Return|Resolved|Impl)|returns|resolves|callsFake))|([\w$]+)\)?\.mock(?:Return|Resolved)Value|([\w$]+) = \{\s*[\w$]+: (?:jest|vi)\.fn\(\)/g,
  mockedModules: /\b(?:jest|vi)\.mock\(\s*(?:import\()?['"]([^'"]+)['"]/g,
  // The last two hand their work to a helper: they pass it their context, or have no function of their own.
  checksItself:
    /\b(done|reject|throw)\b|\.(plan|rejects|resolves)\b|\b(expectType\w*|satisfies|(get|find)(All)?By\w+|waitFor\w*)\b|@ts-expect-error|\bExpect<|\(t, \w+\) =>|\w\(t,|^(?!.*(=>|\bfunction\b))/s,
};
