import { blanks } from '../../source.js';

/** Parts of TypeScript that the grammar lacks, and without which the code does the same. */
const SPARE = [
  /: ?(?<=\bcatch ?\(\w+: ?)(any|unknown)\b/g,
  // A predicate, as the result of an arrow function.
  /(?<=\): ?)(asserts )?\w+ is /g,
  /!(?<=\b(let|var) \w+!)(?=:)/g,
  // The last item of a tuple may be optional.
  /(?<=[\w>\])])\?(?=\])/g,
  /\btypeof (?=import\()/g,
  // The type parameters of a call signature, or of an `async` arrow function.
  /<(?<=(^[ \t]{0,40}|\basync ?)<)(?=[A-Z]>\(|\s{0,40}(const )?[A-Z]\w*( extends | = |,))[^`/;]{1,1000}?>(?=\()/gm,
];
const EXPORTED = /\bexport \{[^{}]*\}/g;
/** In JSX, braces may hold only a comment. */
const LONE_COMMENT = /(\{(?<=(?:^[ \t]{0,80}|[^=]>|\})\{)\/\*(?:[^*]|\*(?!\/)){0,5000})[^\n]\*\/(?=\})/gm;

export function readable(text: string): string {
  return SPARE.reduce((rest, spare) => rest.replace(spare, blanks), text)
    .replace(EXPORTED, (list) => list.replace(/\btype (?!as )(?=[\w$])/g, blanks))
    .replace(/^import(?= \w+ = )/gm, 'const ')
    .replace(LONE_COMMENT, '$1*/_');
}
