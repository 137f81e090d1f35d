import { readdirSync } from 'node:fs';

export interface MakeRule {
  targets: string[];
  prerequisites: string[];
  /** A `::` rule, which make refuses to mix with `:` rules for the same target. */
  doubleColon: boolean;
  line: number;
}

/** The name of the file that `make` would read in this folder. */
export function findMakefile(root: string): string | undefined {
  const names = readdirSync(root);
  return ['GNUmakefile', 'makefile', 'Makefile'].find((name) => names.includes(name));
}

/** The rules written out in a Makefile. It is read, never run, so names that come from variables are not seen. */
export function makeRules(text: string): MakeRule[] {
  const words = (list = '') => list.split(/\s+/).filter(Boolean);
  const lines = text.split(/\r?\n/);
  const rules: MakeRule[] = [];
  let inDefine = false;
  for (let index = 0; index < lines.length; ) {
    const line = index + 1;
    let logical = lines[index++] ?? '';
    while (logical.endsWith('\\') && index < lines.length)
      logical = `${logical.slice(0, -1)} ${lines[index++]}`;
    if (/^\s*((export|override)\s+)*define\s/.test(logical)) inDefine = true;
    else if (/^\s*endef\b/.test(logical)) inDefine = false;
    const rule = inDefine ? null : /^(?!\t)([^:#=]+)(::?)(?![:=])([^;#=]*)(?:[;#]|$)/.exec(logical);
    if (rule) {
      rules.push({
        targets: words(rule[1]),
        prerequisites: words(rule[3]),
        doubleColon: rule[2] === '::',
        line,
      });
    }
  }
  return rules;
}
