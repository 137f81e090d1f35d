// A module of its own, so that a program can leave it unloaded: most globs never need an expression.
import picomatch from 'picomatch';

export const globExpression = (glob: string) =>
  picomatch.makeRe(glob, { dot: true, flags: 's', nonegate: true });

/** Here a wildcard skips names that start with a dot. */
export function globMatcher(globs: string[], ignore: string[]): (path: string) => boolean {
  const isMatch = picomatch(globs, { ignore, flags: 's' });
  return (path) => isMatch(path);
}
