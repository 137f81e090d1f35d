import type { Finding } from '@gatebench/base';
import { contains, type Node } from '@gatebench/syntax';
import type { Code } from '../edits.js';
import { finding, quote } from '../findings.js';
import { type ChangedFunction, type Func, holderOf } from '../functions.js';
import type { Work } from '../work.js';
import { changedHandlers } from './handlers.js';
import { casesLeftIn, placeholderIn } from './placeholders.js';

/** Where the members of a class start. */
function membersFrom(node: Node): number {
  const last = node.children.at(-1);
  if (!last) return node.to;
  return /Body$|List$/.test(last.type) ? last.from : membersFrom(last);
}

function isAbstract(code: Code, func: Func): boolean {
  const holder = holderOf(code, func)?.node;
  const heads = [
    { from: func.node.from, to: func.body.from },
    holder && { from: holder.from, to: membersFrom(holder) },
  ];
  return heads.some((head) => code.language.code.signs.abstract?.test(code.source.of(head)));
}

/** Another class of the same file inherits from its own. */
function isExtended(code: Code, func: Func): boolean {
  const parents = code.source.bare.match(/(?<=\bclass \w+\(|\bextends )[\w$]+/g);
  return !!parents?.some((name) => name === holderOf(code, func)?.name);
}

async function isStub(work: Work, { code, func, earlier }: ChangedFunction): Promise<boolean> {
  if (earlier && placeholderIn(earlier.code, earlier.func)) return false;
  if (isAbstract(code, func) && !earlier) return false;
  // A method that gives up, in a class with no parents or with children, is abstract if another class has it too.
  const mayBeBase =
    func.isMember &&
    (!func.isImplicit || isExtended(code, func)) &&
    !earlier &&
    !/\bto ?do\b/i.test(code.source.text.slice(func.node.from, func.node.to));
  return !(mayBeBase && (await work.codebase()).isOverridden(func.name));
}

/** New or emptied functions that are placeholders. */
export async function stubs(work: Work): Promise<Finding[]> {
  const findings: Finding[] = [];
  const told: ChangedFunction[] = [];
  for (const changed of [...changedHandlers(work.sources), ...work.functions]) {
    const { path, line, title, code, func, earlier } = changed;
    // The function that declares the routes answers for none of them twice.
    if (told.some((each) => each.code === code && contains(func.body, each.func.node.from))) continue;
    const sign = placeholderIn(code, func);
    const had = earlier ? casesLeftIn(earlier.code, earlier.func) : [];
    const left = casesLeftIn(code, func).find((statement) => !had.includes(statement));
    const problem = sign
      ? `is a placeholder: it ${sign}`
      : left && `leaves a case unwritten, with ${quote(left)}`;
    if (!problem || !(await isStub(work, changed))) continue;
    told.push(changed);
    findings.push(
      finding('stub', 'question', {
        path,
        line,
        message: `${quote(title)} ${problem}`,
        fix: 'write the function, or say that it is left unfinished',
        subjects: [title],
      }),
    );
  }
  return findings;
}
