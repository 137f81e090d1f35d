export const CRITERIA_FILE = '.done-gate/criteria.yaml';
export const CHECKLIST_FILE = '.done-gate/criteria.md';
const NOTES_FILE = '.done-gate/evidence/manual.md';

/** The prompts in a new evidence file. They never count as evidence. */
export const NOTE_PROMPTS = ['# Manual check', 'What did you run or try?', 'What did you see?'];

const CHECKLIST = `# Done means

Replace these items with your own. Tick one, as \`[x]\`, only when it is true.

- [ ] The change does all that was asked
- [ ] New behaviour has a test that fails without it
- [ ] Bad input gives a clear error
`;

const quoted = (text: string) => (/^[a-z][\w ./=-]*$/i.test(text) ? text.trim() : JSON.stringify(text));

function criteria(name: string, testCommand: string | undefined): string {
  return `# What "done" means here. \`done-gate check\` exits 0 only when all of it holds.
version: 1
name: ${quoted(name)}
require:
  # Shell lines that must exit 0.
  commands:
    ${testCommand ? `- ${quoted(testCommand)}` : '# - the command that runs your tests'}
  # Files that must hold at least this many characters.
  evidence:
    - { path: ${NOTES_FILE}, min_chars: 40 }
  # Every task-list item in this file must be ticked.
  markdown_checks: ${CHECKLIST_FILE}
  # A tick that a command must back:
  # verify:
  #   - { item: Bad input gives a clear error, command: ./check-errors.sh }
# What may not be said on finishing.
deny_phrases: [seems to work, should be fine, LGTM]
# How many times the stop hook sends an agent back in one turn.
retries: 1
`;
}

/** The files of a new project, by their paths from its root. The criteria come last, as they name the others. */
export function scaffold(name: string, testCommand: string | undefined): Record<string, string> {
  return {
    [CHECKLIST_FILE]: CHECKLIST,
    [NOTES_FILE]: `${NOTE_PROMPTS.join('\n\n')}\n`,
    [CRITERIA_FILE]: criteria(name.trim() || 'work', testCommand),
  };
}
