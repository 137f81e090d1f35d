export { openLedger } from './ledger.js';
export { reviewPath, reviewText, writeReview } from './record.js';
