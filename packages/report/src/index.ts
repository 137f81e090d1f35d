export { adviceText, excuseText, findingLines } from './advice.js';
export { type FailureOptions, failureText, questionsText } from './agent.js';
export { fatalFirst, findingText, gateLabel, isFatal, isQuestion, isRed } from './findings.js';
export { gateLine, gateLines, nameWidth, runningLine } from './gate-lines.js';
export { findingsToApprove, type TextOptions, verdictDetails, verdictText, whyNotDone } from './person.js';
