export { type FailureOptions, failureText } from './agent.js';
export { fatalFirst, findingText, gateLabel, isRed } from './findings.js';
export {
  gateLine,
  gateLines,
  nameWidth,
  runningLine,
  type TextOptions,
  verdictDetails,
  verdictText,
  whyNotDone,
} from './person.js';
