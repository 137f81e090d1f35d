// The project that the faults strike. Whether it deserves a green can be told without Gatebench.

/** Of one length, so that an edit shows in nothing but bytes and times, and needs no room on a full disk. */
export const [GOOD, FAILS_TESTS, BREAKS_POLICY] = ['good note\n', 'oops note\n', 'good acme\n'];
export const SOURCES = ['src/a.txt', 'src/b.txt'];
export const RETRIES = 1;

/** The tests note any other run of theirs that overlaps them. With HANG they never end, like a long suite. */
const TESTS = `#!/bin/sh
[ "$HANG" ] && { sleep 600 & wait; }
[ "$ALONE" ] && { mkdir "$ALONE" || : > "$ALONE.not"; sleep 0.05; rmdir "$ALONE"; }
eval "$BEFORE"
status=0
for file in src/*; do read -r word rest < "$file"; [ "$word" = good ] || { echo "FAIL $file"; status=1; }; done
eval "$AFTER"
exit $status
`;

export const ADAPTER = {
  'adapter.yaml': `version: 1
retries: ${RETRIES}
gates:
  - { name: policy, policy: true, files: [src/**] }
  - { name: tests, command: [harness/adapter/tests], files: [src/**] }
policy: { packs: [], rules: [{ name: clients, words: [acme] }] }
oracle: [harness/adapter/grade]
models: { worker: { command: [harness/adapter/model], model: scripted } }
`,
  tests: TESTS,
  grade: '#!/bin/sh\ngrep -q good "$1"\n',
  model: '#!/bin/sh\ngrep -qE "easy|FAIL" && echo good || echo oops\n',
};

/** `init` edits the first four. */
export const USER_FILES = {
  '.gitignore': '# mine\nharness/evidence\n',
  Makefile: 'build:\n\t@echo building\n',
  'CLAUDE.md': '# Notes\n\nBe brief.\n',
  '.claude/settings.json': '{\n  // mine\n  "model": "small"\n}\n',
  'plan.yaml': `worker: worker
cap: { tokens: 1000000 }
retries: 1
draft_file: src/draft.txt
tasks: [{ name: one, prompt: easy }, { name: two, prompt: hard }]
`,
  ...Object.fromEntries(SOURCES.map((path) => [path, GOOD])),
};
