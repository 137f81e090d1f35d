import { join, posix } from 'node:path';
import {
  type Finding,
  type Outcome,
  outcomeOf,
  plural,
  printable,
  someOf,
  writeAtomic,
} from '@gatebench/base';
import { describeUsage } from '@gatebench/models';
import type { Grade, Review } from './types.js';

export function reviewPath({ unit, gate }: Pick<Review, 'unit' | 'gate'>): string {
  return posix.join(unit, '.reviews', `${gate}.json`);
}

/** The file is for readers and is never read back, so a read-only checkout loses nothing else. */
export function writeReview(root: string, review: Review): Finding[] {
  const path = reviewPath(review);
  try {
    writeAtomic(join(root, path), `${JSON.stringify(review, null, 2)}\n`);
    return [];
  } catch {
    return [
      { rule: 'review/not-saved', severity: 'warn', message: 'the review could not be written here', path },
    ];
  }
}

/** A model's words, on one line. */
function said(text: string, most: number): string {
  const line = text.replace(/\s+/g, ' ');
  return printable(line.length > most ? `${line.slice(0, most)}…` : line);
}

function findingFor({ criterion, score, reason, quote }: Grade, minScore: number): Finding[] {
  if (score === null || score >= minScore) return [];
  const message = `"${said(criterion, 200)}" scored ${score} of 5, and needs ${minScore}: ${said(reason, 600)}`;
  return [
    {
      rule: 'review/criterion',
      severity: 'fatal',
      message: quote ? `${message}\n> ${said(quote.text, 200)}` : message,
      path: quote?.path,
      line: quote?.line,
    },
  ];
}

export function outcomeOfReview(review: Review, more: readonly Finding[]): Outcome {
  const findings = review.grades.flatMap((grade) => findingFor(grade, review.minScore));
  const unseen = review.files.filter(({ shown }) => !shown).map(({ path }) => path);
  if (unseen.length > 0) {
    const message = `the reviewer did not see ${plural(unseen.length, 'file')} with no text to show: ${someOf(unseen)}`;
    findings.push({ rule: 'review/not-shown', severity: 'warn', message });
  }
  return { ...outcomeOf([...findings, ...more]), data: { reviewer: review.reviewer, usage: review.usage } };
}

/** A review in full, for a person. */
export function reviewText(review: Review): string {
  const grades = review.grades.flatMap(({ criterion, score, reason, quote }) => [
    `  ${score === null ? 'void' : `${score}/5 `} ${said(criterion, 400)}`,
    `       ${said(reason, 2000)}`,
    ...(quote
      ? [`       > ${said(quote.text, 400)} (${printable(quote.path)}${quote.line ? `:${quote.line}` : ''})`]
      : []),
  ]);
  const by = `${printable(review.reviewer.model)}, ${plural(review.files.length, 'file')}, ${describeUsage(review.usage)}`;
  return [...grades, `  Each needs ${review.minScore}. Reviewed by ${by}.`].join('\n');
}
