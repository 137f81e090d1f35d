import { CALL, FUNCTION } from '@gatebench/syntax';
import { behaviourOf, type Code, type Edit } from '../edits.js';
import type { ChangedFunction, Func } from '../functions.js';

const ROUTE = /^[\w$.]+\.(get|post|put|patch|delete|all|HandleFunc)\(\s*['"`]((?:[A-Z]+ )?\/[^'"`]*)/i;

/** The functions that are written into a route, such as `app.get('/x', () => {})`, each under that route's name. */
function handlersIn(code: Code | undefined): Func[] {
  return (code?.source.all(CALL) ?? []).flatMap((call) => {
    const [, verb, path] = ROUTE.exec(code?.source.code.slice(call.from, call.from + 200) ?? '') ?? [];
    const node = call.children.at(-1)?.children.at(-1);
    const body = node?.children.at(-1);
    return verb && node && body && FUNCTION.test(node.type)
      ? { node, body, signature: node, label: undefined, name: `${verb} ${path}` }
      : [];
  });
}

/** Those that are new, or that do something else than they did. */
export function changedHandlers({ path, before, after: code }: Edit): ChangedFunction[] {
  const older = handlersIn(before);
  return handlersIn(code).flatMap((func) => {
    const old = older.find(({ name }) => name === func.name);
    const earlier = before && old && { code: before, func: old };
    const isSame =
      code && earlier && behaviourOf(earlier.code, earlier.func.body) === behaviourOf(code, func.body);
    return code && !isSame
      ? { path, line: code.source.lineAt(func.node.from), code, func, title: func.name, earlier }
      : [];
  });
}
