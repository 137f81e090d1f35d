import type { Signs } from '../../code/syntax.js';

export const signs: Signs = {
  unwritten: /^(todo|unimplemented)!/,
  givesUp: /^(return )?(panic!|bail!|Err\()/,
  abstract: /^(pub(\(\w+\))? )?trait\b/,
  rigs: [
    { does: 'disarms', pattern: /\bmacro_rules! assert(?:_eq|_ne)?\b/g, undo: [/assert/, 'unused'] },
    {
      does: 'equals',
      pattern: /\bfn eq\([^()]*\)\s*->\s*bool\s*\{\s*(?:return )?true;?\s*\}/g,
      undo: [/true/, 'false'],
    },
    { does: 'detects', pattern: /\bcfg!\((?:test|not\(test\))\)/g, undo: [/test/, 'any()'] },
    { does: 'detects', pattern: /#\[cfg\(test\)\](?=\s+(?:let|if|return)\b)/g, undo: [/test/, 'any()'] },
    { does: 'detects', pattern: /#\[cfg\(not\(test\)\)\]/g },
  ],
  mocks: /\blet (?:mut )?(\w+) = Mock\w+::new\(/g,
  checksItself:
    /should_panic|\?\s*[;.]|\.(unwrap|expect)\w*\(|\b(?!(e?print(ln)?|dbg|vec|format|matches|(debug_)?assert(_eq|_ne)?)!)\w+![({[]|::</,
};
