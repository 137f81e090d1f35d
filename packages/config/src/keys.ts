/** The keys and list indexes that lead to a value. */
export type Keys = readonly (string | number)[];

export function valueAt(data: unknown, keys: readonly PropertyKey[]): unknown {
  return keys.reduce<unknown>(
    (value, key) => (Object.hasOwn(Object(value), key) ? Object(value)[key] : undefined),
    data,
  );
}

/** A copy of `data` with `value` at `keys`. Missing parents are created. */
export function withValue(data: unknown, [key, ...rest]: Keys, value: unknown): unknown {
  if (key === undefined) return value;
  const inner = withValue(valueAt(data, [key]), rest, value);
  if (typeof key === 'string') return { ...Object(data), [key]: inner };
  return (Array.isArray(data) ? data : []).toSpliced(key, 1, inner);
}

/** The keys of the item that would follow the last one in the list at `keys`. */
export function nextItem(data: unknown, keys: Keys): Keys {
  const list = valueAt(data, keys);
  return [...keys, Array.isArray(list) ? list.length : 0];
}
