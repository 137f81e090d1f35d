export { type AbView, abPage } from './page/ab.js';
export { type ProjectReport, projectPage } from './page/project.js';
