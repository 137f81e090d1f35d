export type { Change } from '@gatebench/base';
export { diffManifests, type Manifest, type ManifestEntry } from './manifest.js';
export { openTree, type Selection, type Snapshot, type Tree, type TreeOptions } from './tree.js';
