export { githubAnnotations, githubSummary } from './ci/github.js';
export { junitXml } from './ci/junit.js';
export { sarifLog } from './ci/sarif.js';
