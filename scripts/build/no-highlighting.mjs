// Stands in for @lezer/highlight. The grammars give their nodes colours for an editor, and nothing here reads those.
export const styleTags = () => () => null;

/** Each tag may also be called, to modify another. */
export const tags = new Proxy({}, { get: () => () => undefined });
