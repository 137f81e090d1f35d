// What it takes to keep a working copy of a project, for those who need more of it than one trial.
export { entryAt } from '../layer.js';
export { remove, tidy } from '../place.js';
export { environmentIn } from './environment.js';
export { mirror, type Stamps } from './mirror.js';
export { makeFolders } from './stage.js';
