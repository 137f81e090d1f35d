/** A test's name, alike in its source and in its runner's report. Go writes a subtest's spaces as underscores. */
export const plainName = (name: string) =>
  name
    .replace(/\\u([\da-f]{4})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/(\s|_|\\+[tnr])+/g, ' ')
    .replace(/\\+/g, '\\');
