import { stringify } from 'yaml';

const isCollection = (value: unknown): value is object => typeof value === 'object' && value !== null;

const entriesOf = (value: object) => Object.entries(value).filter(([, inner]) => inner !== undefined);

/** A value on one line, valid both in a block and inside brackets. */
export function flow(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(flow).join(', ')}]`;
  if (isCollection(value)) {
    const pairs = entriesOf(value).map(([key, inner]) => `${flow(key)}: ${flow(inner)}`);
    return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
  }
  if (typeof value === 'string' && /[\r\n]/.test(value)) return JSON.stringify(value);
  const options = {
    collectionStyle: 'flow',
    flowCollectionPadding: false,
    lineWidth: 0,
    singleQuote: true,
  } as const;
  return stringify([value], options).trimEnd().slice(1, -1);
}

/** Scalars and lists of scalars read best on their key's line. */
export function fitsOnOneLine(value: unknown): boolean {
  return Array.isArray(value)
    ? !value.some(isCollection)
    : !isCollection(value) || entriesOf(value).length === 0;
}

/** The lines of a list or a mapping that is not empty, in block style. */
export function block(collection: unknown): string[] {
  if (Array.isArray(collection)) {
    return collection.flatMap((item) =>
      fitsOnOneLine(item)
        ? `- ${flow(item)}`
        : block(item).map((line, n) => `${n === 0 ? '-' : ' '} ${line}`),
    );
  }
  return entriesOf(Object(collection)).flatMap(([key, value]) =>
    fitsOnOneLine(value)
      ? `${flow(key)}: ${flow(value)}`
      : [`${flow(key)}:`, ...block(value).map((line) => `  ${line}`)],
  );
}
