// An entry of its own, which a project's committed core leaves out.
export { agentMethod } from './ab/agent/method.js';
export { draftTasks } from './history/draft.js';
export { draftProgressText, draftsText } from './history/text.js';
