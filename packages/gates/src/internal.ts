export { unitsOf } from './scope.js';
export { selectionsOf } from './subject.js';
