export { withoutScript } from './scriptless.js';
export { outOfSight } from './sight.js';
