import { argumentsOf } from './shapes.js';
import type { Source } from './source.js';
import type { Node, Span } from './tree.js';

const TAKES_TWO =
  /equal|eq$|ne$|same|match|throws|rejects|contain|include|(is|in|not|instance|greater|less)$/i;
const TAKES_ONE =
  /(^|[._]|assert|is|not|no|if)(assert_?|ok|true|false|truthy|falsy|null|nil|none|error|empty|zero)f?$/i;
/** As in Go's `require.Equal(t, 3, sum)`. Anywhere else, `t` is a variable like any other. */
export const TAKES_CONTEXT = /^(assert|require)\.[A-Z]/;
const FORMATS = /%[-+#\d.]*[a-zT]/;
const GO_CONTEXT = /^(t|tt|tb|\w+\.T\(\))$/;
const OF_JUNIT = /^(Assert\.)?assert((Not|Array)?Equals|(Not)?(Same|Null)|True|False)$/;

/** Before its fifth version, JUnit took the message first, and a test could inherit its assertions. */
const isOldJUnit = ({ bare }: Source) => !/\b(api\.Assertions|org\.testng)\b/.test(bare);

/** The first node of each argument. A Rust macro's are not parsed, and may be several nodes each. */
function argumentStarts(source: Source, call: Node): Node[] {
  const nodes = argumentsOf(call);
  if (call.type !== 'MacroInvocation') return nodes;
  return nodes.filter(({ from }, at) => at === 0 || source.bare.slice(nodes[at - 1]?.to, from).includes(','));
}

/** The words that explain an assertion's failure. */
export function messagesOf(source: Source, node: Node, name: string, isFailure: boolean): Span[] {
  if (isFailure) return [node];
  if (node.type === 'AssertStatement') return node.children.slice(1);
  const args = argumentStarts(source, node);
  if (/^(expect|assertThat)\.|\.should\./.test(name)) return [];
  const keywordOf = ({ from }: Node) =>
    /(\w+) ?= ?$/.exec(source.bare.slice(Math.max(0, from - 12), from))?.[1];
  // Python's hands the rest of its arguments to the function that must raise.
  if (/raises/i.test(name)) return args.filter((arg) => /^(msg|message)$/.test(keywordOf(arg) ?? ''));
  // Any other assertion, such as a project's own, may check all that it is given.
  const checked = TAKES_TWO.test(name.replace(/f$/, '')) ? 2 : TAKES_ONE.test(name) ? 1 : args.length;
  if (args.length > checked && args[0]?.type === 'StringLiteral' && OF_JUNIT.test(name) && isOldJUnit(source))
    return args.slice(0, 1);
  const context = TAKES_CONTEXT.test(name) && GO_CONTEXT.test(source.of(args[0])) ? 1 : 0;
  const rest = args.slice(context + checked);
  // The values that fill a message in are part of it.
  if (rest[0]?.type.includes('String') && FORMATS.test(source.of(rest[0]))) return rest;
  return rest.filter((arg) => arg.type.includes('String') && keywordOf(arg) !== 'match');
}
