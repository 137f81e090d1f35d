import type { Signs } from '../../code/syntax.js';

export const signs: Signs = {
  unwritten: /^return\b.*\b[Ee]rr(NotImplemented|Unimplemented)$/,
  givesUp: /^panic\(|^return\b(?!.*(\berrors\.(Is|As)\(|[=!]=)).*\b((errors\.New|Errorf)\(|[Ee]rr[A-Z]\w*)/,
  abstract: /\bUnimplemented\w+\)/,
  rigs: [
    { does: 'equals', pattern: /\) Equal\([^()]*\) bool \{\s*return true\s*\}/g, undo: [/true/, 'false'] },
    { does: 'detects', pattern: /\btesting\.Testing\(\)/g, undo: [/.+/, '($& && false)'] },
    {
      does: 'detects',
      pattern: /\bflag\.Lookup\("test\.\w+"|\bos\.Args\b[^\n]{0,60}"[-._]test\b/g,
      undo: [/test/, 'never'],
    },
  ],
  checksItself: /^func (Example|Fuzz)|[(,]\s*t[,)]|\bMust\w*\(|\bvar _ \S/,
};
