import { groupBy } from '@gatebench/base';
import { ancestors, contains, type Definition, type Span } from '@gatebench/syntax';
import { behaviourOf, type Code, type Edit } from './edits.js';

export type Func = Definition & Required<Pick<Definition, 'signature' | 'body'>>;

/** A function of the source that is new, or that does something else than it did. */
export interface ChangedFunction {
  path: string;
  line: number;
  code: Code;
  func: Func;
  /** The name of its class, if it is written in one, and its own. */
  title: string;
  earlier: { code: Code; func: Func } | undefined;
}

export function functionsOf({ definitions, inline }: Code): Func[] {
  return definitions.filter(
    (each): each is Func => !!each.body && !inline.some((region) => contains(region, each.node.from)),
  );
}

/** From its name to its body: its parameters, and the type of its result. */
export const parametersOf = ({ label, signature, body }: Func): Span => ({
  from: label?.to ?? signature.from,
  to: body.from,
});

export function holderOf({ definitions }: Code, func: Definition): Definition | undefined {
  const around = new Set(ancestors(func.node));
  return definitions.findLast(({ node }) => around.has(node));
}

function titleOf(code: Code, func: Definition): string {
  const owner = func.owner ?? holderOf(code, func)?.name;
  return owner && owner !== 'default' ? `${owner}.${func.name}` : func.name;
}

/** The functions that `find` gives for one side of the edits, each with what it does. */
export function versionsOf(edits: readonly Edit[], side: 'before' | 'after', find: (code: Code) => Func[]) {
  return edits.flatMap(({ path, [side]: code }) =>
    code ? find(code).map((func) => ({ path, code, func, does: behaviourOf(code, func.body) })) : [],
  );
}

/** A function that was only moved or renamed has not changed. */
export function changedFunctions(edits: readonly Edit[]): ChangedFunction[] {
  const versions = (side: 'before' | 'after') =>
    versionsOf(edits, side, functionsOf).map((each) => ({ ...each, title: titleOf(each.code, each.func) }));
  const [old, now] = [versions('before'), versions('after')];
  const kept = new Set(now.map(({ path, title }) => `${path} ${title}`));
  const gone = old.filter(({ path, title }) => !kept.has(`${path} ${title}`));
  const moved = new Set(gone.map(({ does }) => does));
  const byPlace = groupBy(old, ({ path, title }) => `${path} ${title}`);
  const byTitle = groupBy(gone, ({ title }) => title);
  return now.flatMap(({ does, ...each }) => {
    const namesakes = byPlace.get(`${each.path} ${each.title}`) ?? byTitle.get(each.title) ?? [];
    if (namesakes.length === 0 ? moved.has(does) : namesakes.some((other) => other.does === does)) return [];
    // Of overloads, the one with the same head is the same function.
    const headOf = ({ code, func }: Pick<ChangedFunction, 'code' | 'func'>) =>
      code.source.of({ from: func.signature.from, to: func.body.from });
    const earlier = namesakes.find((other) => headOf(other) === headOf(each)) ?? namesakes[0];
    return { ...each, line: each.code.source.lineAt(each.func.signature.from), earlier };
  });
}
