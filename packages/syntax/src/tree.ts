/** A node of the syntax tree. Comments, keywords and punctuation have none. */
export interface Node {
  type: string;
  from: number;
  to: number;
  parent: Node | undefined;
  children: Node[];
  /** Its place in `Source.nodes`, and the place after its last descendant. */
  index: number;
  end: number;
}

export interface Span {
  from: number;
  to: number;
}

export const contains = (outer: Span, at: number) => outer.from <= at && at < outer.to;

export function ancestors(node: Node, below?: Node): Node[] {
  const found: Node[] = [];
  for (let next = node.parent; next && next !== below; next = next.parent) found.push(next);
  return found;
}

export const childOf = (node: Node | undefined, type: RegExp) =>
  node?.children.find((each) => type.test(each.type));
