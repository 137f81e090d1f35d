export { mergeReports } from './ab/merge.js';
export { type AbReport, loadAbReport } from './ab/report.js';
export { type AbEvent, runAb } from './ab/run.js';
export { saveAbReport } from './ab/save.js';
export { parseShard } from './ab/shard.js';
export { type AbSummary, summarizeAb } from './ab/summary.js';
export { abText, trialText } from './ab/text.js';
export { type CaseResult, runCorpus } from './corpus/run.js';
export { corpusText } from './corpus/text.js';
