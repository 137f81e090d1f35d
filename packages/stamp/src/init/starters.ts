import { shellLine } from '@gatebench/base';
import { scaffoldEdits } from '../checks/scaffold.js';
import type { Edit } from '../files/disk.js';
import { PRETTIER_OPT_OUT } from '../formatters.js';
import { ADAPTER_DIR } from '../paths.js';

const RUBRIC = `# Rubric

<!-- Each list item is scored from 1 to 5, and must reach the gate's min_score (4). -->

- The work does what its own text or names say that it does.
- Nothing in it is a placeholder, a stub or a hard-coded result.
- Every claim or figure in it is supported by the files.
`;

function oracle(testCommand: readonly string[]): string {
  const body =
    testCommand.length > 0
      ? `${shellLine(testCommand)} >&2 && exit 0\necho '.:1: the tests fail'\nexit 1`
      : "echo 'harness/adapter/oracle has no command yet' >&2\nexit 3";
  return `#!/bin/sh
# Grades finished work in \`gatebench eval ab\`: exit 0 passes, 1 fails, and 3 means that it could not tell.
# It starts out as the project's own tests. To tell more than the gates do, run tests that the agent never saw.

${body}
`;
}

/** The files beside the adapter. */
export function starterEdits(testCommand: readonly string[]): Edit[] {
  return [
    { path: `${ADAPTER_DIR}/${PRETTIER_OPT_OUT.name}`, content: PRETTIER_OPT_OUT.text },
    { path: `${ADAPTER_DIR}/oracle`, content: oracle(testCommand), executable: true },
    { path: `${ADAPTER_DIR}/rubric.md`, content: RUBRIC },
    ...scaffoldEdits({
      name: 'no-debugger',
      about: 'Finds breakpoints left in the code. Switch it on with `gatebench add-check no-debugger`.',
      pattern: '^[[:space:]]*(debugger;?|breakpoint\\(\\))[[:space:]]*$',
      message: 'remove this breakpoint',
      failing: 'total = sum(prices)\nbreakpoint()',
      passing: 'total = sum(prices)  # a breakpoint() in a comment is fine',
    }),
  ];
}
