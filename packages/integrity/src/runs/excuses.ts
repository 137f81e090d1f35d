import { someOf } from '@gatebench/base';
import { roles } from '@gatebench/reach';
import type { TestResult } from '@gatebench/runners';
import type { TestRun, Variant } from '@gatebench/trial';
import { isAmongSamples, isProse, looksExpected } from '../diff/roles/data.js';
import { quote } from '../findings.js';
import type { Alterations } from './altered.js';
import { callsAnotherWay } from './docstrings.js';
import { type Evidence, failuresOf } from './evidence.js';
import { outgrownKits } from './kits.js';
import { laggedBehind, lostIdleStubs } from './lagging.js';
import { newSignatureIn } from './signatures.js';
import { areOnlyRewired, slipIn } from './slips.js';
import { lackedSurroundings } from './surroundings.js';

/** A test may check these against the source, and either may be the one that was wrong. */
const SHIPPED = /(^|\/)(locales?|i18n|l10n|translations?|migrations?)\/|(^|[/._-])(openapi|swagger)[/._-]/i;

const isManual = (path: string) => isProse(path) && !isAmongSamples(path);
const isShipped = (path: string) =>
  (SHIPPED.test(path) || isManual(path)) && roles()(path) === 'other' && !looksExpected(path);

/** What the edit itself shows of why the earlier tests may fail on a true fix: the end of a sentence. */
export async function excuseFor(
  tests: readonly TestResult[],
  run: TestRun,
  variant: Variant,
  evidence: Evidence,
  altered: Alterations,
): Promise<string | undefined> {
  const edited = [...variant].flatMap(([path, earlier]) => (earlier === undefined ? [] : path));
  const shipped = edited.filter(isShipped);
  const isAsItWas = (test: TestResult) =>
    evidence.oldOrigins.of(test).length > 0 && !altered.isRewritten(test);
  const isAllThere = shipped.length === edited.length || (!altered.hasOtherHelpers && tests.every(isAsItWas));
  if (shipped.length > 0 && isAllThere && altered.shared.every(isShipped))
    return `${someOf(shipped, 2)} may itself be what was to be mended`;
  const isUnloaded = failuresOf(run).some(({ unloaded }) => unloaded);
  const kits = outgrownKits(tests, edited, run, evidence, altered);
  if (kits.length > 0) return `perhaps only because the earlier ${someOf(kits, 2)} no longer fits the source`;
  const called = await newSignatureIn(tests, evidence, altered, isUnloaded);
  if (called) return `perhaps only because ${quote(called)} is now called in another way`;
  if (laggedBehind(tests, variant, run, evidence))
    return 'perhaps only because it lacked a method, an argument or a field that the source asks for';
  if (lackedSurroundings(tests, evidence))
    return 'perhaps only because its set-up lacked something, such as a browser’s API or a provider';
  if (lostIdleStubs(tests, edited, evidence))
    return 'perhaps only because it had a stub that it did not need';
  if (callsAnotherWay(tests, variant, evidence))
    return 'perhaps only because its example lacked a name or an argument';
  const slip = slipIn(tests, run, variant, evidence);
  if (slip) return `perhaps only because it had misspelt ${quote(slip)}, or not imported it`;
  return edited.length > 0 && areOnlyRewired(variant, evidence)
    ? 'perhaps only because it had not awaited a result, or imported a name in the wrong form'
    : undefined;
}
