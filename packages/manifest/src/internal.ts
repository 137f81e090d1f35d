export { git, tryGit } from './git.js';
export { matcher, matchingFolders } from './globs.js';
export { decodeManifest, encodeManifest } from './manifest.js';
export { watchTree } from './watch.js';
