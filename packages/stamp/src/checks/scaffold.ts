import type { Edit } from '../files/disk.js';
import { ADAPTER_DIR } from '../paths.js';

export const checkPath = (name: string) => `${ADAPTER_DIR}/checks/${name}`;
export const samplesFolder = (name: string) => `${ADAPTER_DIR}/samples/${name}`;

interface Scaffold {
  name: string;
  about: string;
  /** An extended regular expression with no quote in it, whose matches hold no colon. */
  pattern: string;
  message: string;
  failing: string;
  passing: string;
}

/** One sample to reject, one to accept, and last a working check that looks for a pattern. */
export function scaffoldEdits({ name, about, pattern, message, failing, passing }: Scaffold): Edit[] {
  const script = `#!/bin/sh
# ${about}
#
# A check, in any language, gets file paths as arguments and prints \`path:line: message\` for each finding.
# Exit 0 passes, 1 is fatal and 2 warns. Anything else means that the check did not run.
# It must reject the fail* files, and accept the pass* files, in ${samplesFolder(name)}/.

found=$(grep -EHInoe '${pattern}' -- "$@")
case $? in
  0) printf '%s\\n' "$found" | sed 's/:[^:]*$/: ${message}/'; exit 1 ;;
  1) exit 0 ;;
  *) exit 3 ;;
esac
`;
  return [
    { path: `${samplesFolder(name)}/fail.txt`, content: `${failing}\n` },
    { path: `${samplesFolder(name)}/pass.txt`, content: `${passing}\n` },
    { path: checkPath(name), content: script, executable: true },
  ];
}
