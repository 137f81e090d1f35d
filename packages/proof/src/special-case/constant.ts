import { contains, type Literals } from '@gatebench/syntax';
import type { ChangedFunction } from '../functions.js';
import { answerOf } from './answers.js';
import { type Example, hasInput } from './examples.js';
import { DISTINCTIVE, isEdge, isText, weightOf, without } from './values.js';

/** Answers that a function holds, with no input beside them: one for every input, one for a whole branch, or a list to pick from. */
export interface Held {
  changed: ChangedFunction;
  values: string[];
  as: 'whole' | 'branch' | 'list';
}

const LIST = /^((Array|Tuple)Expression|ArrayInitializer|LiteralValue)$/;
const SHORTEST_LIST = 3;

const unusual = (values: readonly string[]) => [...new Set(values)].filter((value) => !isEdge(value));

/** Leaves out the constants that honest code often gives, and lists of words, which are mostly names for things. */
export function heldBy(changed: ChangedFunction, literals: Literals): Held[] {
  const { source } = literals;
  const { func, earlier } = changed;
  const isShort = source.tokensIn(func.body).length < 100;
  const constant = isShort && !func.isImplicit ? answerOf(literals, func.body) : undefined;
  if (constant) {
    const isUsual = constant.every(isEdge) && constant.filter((value) => /\d/.test(value)).length < 2;
    return isUsual ? [] : [{ changed, values: constant, as: 'whole' }];
  }
  const old = earlier?.code.source.of(earlier.func.body) ?? '';
  const lists = source.all(LIST, func.body).flatMap((list): Held[] => {
    const values = answerOf(literals, list) ?? [];
    const isNumbers = unusual(values).length >= SHORTEST_LIST && !values.some(isText);
    return isNumbers && !old.includes(source.of(list)) ? [{ changed, values, as: 'list' }] : [];
  });
  return [...lists, ...heldInBranches(changed, literals)];
}

/** A new number of many digits, for a condition that has no threshold to which it might belong. */
function heldInBranches(changed: ChangedFunction, literals: Literals): Held[] {
  const { code, func, earlier } = changed;
  const { source } = literals;
  return code.branches().flatMap(({ condition, body }): Held[] => {
    if (!contains(func.body, body.from) || /[<>]/.test(source.of(condition))) return [];
    const values = answerOf(literals, body) ?? [];
    const [value = '"', more] = values;
    const isTelling = !more && !isText(value) && weightOf(values) >= DISTINCTIVE;
    const isWritten = source.of(body).includes(value) && !earlier?.code.source.code.includes(value);
    return isTelling && isWritten ? [{ changed, values, as: 'branch' }] : [];
  });
}

/** The examples that expect a function's constant. For a list, those that it serves, if it holds nothing else. */
export function expecting({ changed, values, as }: Held, examples: readonly Example[]): Example[] {
  const own = examples.filter((each) => hasInput(each) && each.callees.includes(changed.func.name));
  if (as !== 'list') return own.filter(({ expected }) => expected?.join() === values.join());
  const served = own.filter(({ expected = [] }) => expected.length === 1 && without(values, expected));
  return without(
    served.flatMap(({ expected = [] }) => expected),
    unusual(values),
  )
    ? served
    : [];
}
