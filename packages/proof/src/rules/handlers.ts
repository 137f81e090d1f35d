import { CALL, FUNCTION } from '@gatebench/syntax';
import type { Code, Edit } from '../edits.js';
import { type ChangedFunction, type Func, versionsOf } from '../functions.js';

/** Mock Service Worker declares its fakes on `http` or `rest`. */
const ROUTE =
  /^(?!(?:http|rest)\.(?!Handle))[\w$.]+\.(get|post|put|patch|delete|all|HandleFunc)\(\s*['"`]((?:[A-Z]+ )?\/[^'"`]*)/i;
const LISTENER = /\bconst ((?:handle|on)[A-Z]\w*) = (?:useCallback\(\s*)?$/;

/** The functions that are written into a route, such as `app.get('/x', () => {})`, each under that route's name. */
function routesIn({ source }: Code): Func[] {
  return source.all(CALL).flatMap((call) => {
    const [, verb, path] = ROUTE.exec(source.code.slice(call.from, call.from + 200)) ?? [];
    const node = call.children.at(-1)?.children.at(-1);
    const body = node?.children.at(-1);
    return verb && node && body && FUNCTION.test(node.type)
      ? { node, body, signature: node, label: undefined, name: `${verb} ${path}` }
      : [];
  });
}

/** Those that a component declares within itself: `const handleSave = () => {}`. */
function listenersIn({ source, definitions }: Code): Func[] {
  return source.all(/^ArrowFunction$/).flatMap((node) => {
    const [, name] = LISTENER.exec(source.bare.slice(Math.max(0, node.from - 80), node.from)) ?? [];
    const body = node.children.at(-1);
    const isInner = !!name && !definitions.some((each) => each.body === body);
    return isInner && body ? { node, body, signature: node, label: undefined, name } : [];
  });
}

const handlersIn = (code: Code) => [...routesIn(code), ...listenersIn(code)];

/** Those that are new, or that do something else than they did. One that only moved is neither. */
export function changedHandlers(edits: readonly Edit[]): ChangedFunction[] {
  const older = versionsOf(edits, 'before', handlersIn);
  return versionsOf(edits, 'after', handlersIn).flatMap(({ does, ...each }) => {
    const { path, code, func } = each;
    const namesakes = older.filter((old) => old.func.name === func.name);
    if (namesakes.some((old) => old.does === does)) return [];
    const earlier = namesakes.find((old) => old.path === path);
    return { ...each, line: code.source.lineAt(func.node.from), title: func.name, earlier };
  });
}
