import { relative } from 'node:path';
import { BaseSequencer } from 'vitest/node';

/** Longest first: tests of the whole product, then those that start many processes, then the rest. */
const KINDS = [/^test\//, /^apps\/|\.slow\.test\.ts$/, /./];

/** A fresh clone has no times to go by, and Vitest would leave a short file of long tests to run last, alone. */
export class SlowFirst extends BaseSequencer {
  override async sort(files) {
    const kindOf = ({ moduleId }) =>
      KINDS.findIndex((kind) => kind.test(relative(this.ctx.config.root, moduleId)));
    return (await super.sort(files)).toSorted((a, b) => kindOf(a) - kindOf(b));
  }
}
