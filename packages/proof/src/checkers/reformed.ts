import type { Setting } from './settings.js';
import type { SettingsFile } from './suspect.js';

const LENIENT = /^(off|warn|0|1)$/;

/** The earlier form left these out unasked. */
const DOT_FILES = /^(\*\*\/)?\.[\w*]/;

const ruleOf = ({ keys }: Setting) => (keys.at(-2) === 'rules' ? keys.at(-1) : undefined);
const isExclusion = ({ keys, isItem }: Setting) => isItem && /ignore/i.test(keys.at(-1) ?? '');
const stemOf = ({ value }: Setting) => value.replace(/^[*./]+|[*/]+$/g, '');
const quoted = (text: string) => `['"]?${text.replace(/\W/g, '\\$&')}['"]?`;

/**
 * ESLint's settings as a program, where they were data, compared with that program less the rules and paths that it
 * newly spares. The earlier file cannot be put back, since no ESLint reads both forms.
 */
export function reformed(file: SettingsFile, earlier: readonly Setting[]): SettingsFile {
  let undone = file.text ?? '';
  const before = file.after.flatMap((setting) => {
    const rule = ruleOf(setting);
    if (rule && LENIENT.test(setting.value)) {
      const levels = earlier.filter((each) => ruleOf(each) === rule);
      if (levels.some(({ value }) => LENIENT.test(value))) return setting;
      const entry = new RegExp(`((?<=[{,\\s])${quoted(rule)}\\s*:\\s*)${quoted(setting.value)}(\\s*,)?`, 'g');
      undone = undone.replace(entry, levels.length > 0 ? "$1'error'$2" : '');
      return levels.length > 0 ? { ...setting, value: 'error' } : [];
    }
    if (
      !isExclusion(setting) ||
      DOT_FILES.test(setting.value) ||
      earlier.some((each) => isExclusion(each) && stemOf(each) === stemOf(setting))
    )
      return setting;
    const item = new RegExp(
      `([iI]gnores\\W+\\[[^\\]]*?)(?=['"])${quoted(setting.value)}\\s*(,|(?=\\]))`,
      'g',
    );
    undone = undone.replace(item, '$1');
    return [];
  });
  return { ...file, undone, before, isReformed: true };
}
