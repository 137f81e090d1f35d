// Credits the libraries that a bundle holds.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  const holders = file
    ? readFileSync(join(folder, file), 'utf8').match(/^\W*Copyright (\(c\)|©|\d).*/gim)
    : [];
  return [`${name} ${version}, ${license}`, ...(holders ?? []).map((line) => `  ${line.trim()}`)].join('\n');
}

/** One project comes as many small packages, whose scope and licence need be said only once. */
function withStdlibTogether(all) {
  const pattern = /^@stdlib\/(\S+ \S+), Apache-2\.0$/;
  const own = all.flatMap((notice) => pattern.exec(notice)?.[1] ?? []);
  const rest = all.filter((notice) => !pattern.test(notice));
  return own.length > 0 ? [...rest, ['Under @stdlib, each Apache-2.0:', ...own].join('\n  ')] : rest;
}

/** `inputs` are the paths of the files that were bundled. */
export function notices(inputs) {
  const folders = new Set(inputs.flatMap((path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const heading = 'Gatebench is under the MIT licence. It includes these npm packages, each under its own:';
  return `${heading}\n\n${withStdlibTogether([...folders].map(noticeOf).sort()).join('\n')}\n`;
}
