import { type Place, plural, UserError } from '@gatebench/base';
import { isMap, isScalar, isSeq, type Node } from 'yaml';
import type * as z from 'zod';
import { leavesOf } from './intent.js';
import { nearest } from './nearest.js';
import { isEmpty, type KeyPath, type Source } from './source.js';

type Issue = z.core.$ZodIssue;
type Words = { problem: string; fix: string };

/** Stands for the message of an issue that the schema did not word itself. */
const UNWORDED = '\0';
/** A finished issue no longer says which keys its object allows. */
const allowedKeys = new WeakMap<string[], string[]>();

export const errorMap: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'unrecognized_keys') {
    allowedKeys.set(issue.keys, Object.keys((issue.inst as z.ZodObject).shape));
  }
  return UNWORDED;
};

const MAPPING = 'a mapping of "key: value" lines';
const TYPE_NAMES: Record<string, string> = {
  array: 'a list',
  boolean: 'true or false',
  int: 'a whole number',
  number: 'a number',
  object: MAPPING,
  record: MAPPING,
  string: 'text',
  tuple: 'a list',
};

const quoted = (text: string) => `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;

function nameOf(path: KeyPath): string {
  const last = path.at(-1);
  if (last === undefined) return 'the file';
  return typeof last === 'number' ? `item ${last + 1} of ${nameOf(path.slice(0, -1))}` : quoted(String(last));
}

function choices(issue: Issue): string[] {
  if (issue.code === 'invalid_value') return issue.values.map(String);
  if (issue.code === 'invalid_type') return [TYPE_NAMES[issue.expected] ?? issue.expected];
  return issue.code === 'invalid_union' && 'options' in issue ? (issue.options ?? []).map(String) : [];
}

function wrongValue(issue: Issue, node: Node | undefined): Words {
  const name = nameOf(issue.path);
  const allowed = [...new Set(leavesOf(issue).flatMap(choices))];
  const wanted = allowed.join(' or ') || 'another value';
  if (!node) return { problem: `${name} is missing`, fix: `add ${name}, set to ${wanted}` };
  if (isEmpty(node)) {
    const fix = node.comment ? 'quote a value that starts with "#"' : `set it to ${wanted}, or remove it`;
    return { problem: `${name} is empty`, fix };
  }
  const typed = isScalar(node) ? (node.source ?? '') : '';
  const found = isSeq(node) ? 'a list' : isMap(node) ? 'a mapping' : quoted(typed);
  const problem = `${name} must be ${wanted}, not ${found}`;
  if (allowed.includes('text') && !isScalar(node)) {
    return { problem, fix: 'write one value, in single quotes if it holds ": " or starts with a bracket' };
  }
  if (allowed.includes('a list')) return { problem, fix: 'write [a, b], or one "- item" on each line' };
  const meant = nearest(typed, allowed);
  return { problem, fix: meant ? `did you mean ${quoted(meant)}?` : `set it to ${wanted}` };
}

function outOfRange(issue: z.core.$ZodIssueTooSmall | z.core.$ZodIssueTooBig): Words {
  const name = nameOf(issue.path);
  const isLow = issue.code === 'too_small';
  const bound = Number(isLow ? issue.minimum : issue.maximum);
  const unit = ({ array: 'item', string: 'character' } as Record<string, string>)[issue.origin];
  if (unit && isLow && bound === 1) return { problem: `${name} is empty`, fix: 'fill it in' };
  const [inclusive, exclusive] = isLow ? ['at least', 'more than'] : ['at most', 'less than'];
  const limit = `${issue.inclusive === false ? exclusive : inclusive} ${unit ? plural(bound, unit) : bound}`;
  return { problem: `${name} is too ${isLow ? 'small' : 'large'}`, fix: `make it ${limit}` };
}

function unknownKey({ keys }: z.core.$ZodIssueUnrecognizedKeys): Words {
  const [key = ''] = keys;
  const known = allowedKeys.get(keys) ?? [];
  const meant = nearest(key, known);
  return {
    problem: `unknown key ${quoted(key)}`,
    fix: meant
      ? `did you mean "${meant}"?`
      : `remove it or check its indentation; the keys here are ${known.join(', ')}`,
  };
}

function wordsFor(issue: Issue, source: Source): Words {
  const name = nameOf(issue.path);
  switch (issue.code) {
    case 'unrecognized_keys':
      return unknownKey(issue);
    case 'invalid_type':
    case 'invalid_value':
    case 'invalid_union':
      return wrongValue(issue, source.nodeAt(issue.path));
    case 'too_small':
    case 'too_big':
      return outOfRange(issue);
    case 'invalid_format': {
      const form =
        issue.format === 'regex' ? `text that matches ${issue.pattern}` : `a valid ${issue.format}`;
      return { problem: `${name} is not in the right form`, fix: `write ${form}` };
    }
    default:
      return {
        problem: `${name} is not valid`,
        fix: (issue.code === 'custom' && issue.params?.fix) || 'correct it',
      };
  }
}

/** Of a union's alternatives, the one with the value's own shape says best what is wrong with it. */
function narrow(issue: Issue): Issue[] {
  if (issue.code === 'invalid_key') return issue.issues.map((inner) => ({ ...inner, path: issue.path }));
  if (issue.code !== 'invalid_union') return [issue];
  const isMisfit = (inner: Issue) => inner.path.length === 0 && choices(inner).length > 0;
  const [closest] = issue.errors
    .filter((issues) => !issues.some(isMisfit))
    .sort((a, b) => a.length - b.length);
  return closest?.flatMap((inner) => narrow({ ...inner, path: [...issue.path, ...inner.path] })) ?? [issue];
}

/** A wrong version explains every other issue, and a misspelt key explains a missing one. */
function rank({ path, code }: Issue, source: Source): number {
  if (code === 'unrecognized_keys') return 1;
  return path.length === 1 && path[0] === 'version' && source.nodeAt(path) ? 0 : 2;
}

function placeOf(issue: Issue, source: Source): Place {
  if (issue.code !== 'unrecognized_keys') return source.placeOf(issue.path);
  return source.placeOf([...issue.path, ...issue.keys.slice(0, 1)], 'key');
}

/** The error for the issue that is best mended first. */
export function explain(issues: Issue[], source: Source): UserError {
  const issue = issues
    .flatMap(narrow)
    .reduce((best, next) => (rank(next, source) < rank(best, source) ? next : best));
  const { problem, fix } = wordsFor(issue, source);
  return new UserError(issue.message === UNWORDED ? problem : issue.message, {
    ...placeOf(issue, source),
    fix,
  });
}
