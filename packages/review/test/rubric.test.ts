import { expect, test } from 'vitest';
import { parseRubric } from '../src/rubric.js';

test.each([
  '- It is short.\n- It is true.',
  '\uFEFF* It is short.\r\n\r\n* It is true.\r\n',
  '1. It is short.\n2) It is\n   true.',
  '- [ ] It is short.\n- [x] It is true.\n-\n',
  '- It is short.\n\n-\u00a0It is\u202ftrue.',
  '• It is short.\n• It is true.',
  '# Rubric\n\n## Form\n- It is short.\n\n## Facts\n+ It is true.',
  '- It is short. <!-- hm -->\n- It is true.\n\n<!--\n- Not this.\n-->\n```\n- Nor this.\n```',
])('%j has two criteria', (text) => {
  expect(parseRubric(text).criteria).toEqual(['It is short.', 'It is true.']);
});

test('text beside the list is guidance, and nested items belong to their criterion', () => {
  expect(parseRubric('For lay readers.\n\n- It names:\n  - a date\n  - a place')).toEqual({
    guidance: 'For lay readers.',
    criteria: ['It names: - a date - a place'],
  });
});

test('a text with no list is one criterion', () => {
  expect(parseRubric('It is short\nand true.\n')).toEqual({
    criteria: ['It is short and true.'],
    guidance: '',
  });
});

test.each(['', ' \n', '# Rubric\n', '<!-- to do -->', '-\n-\n'])('%j has no criteria', (text) => {
  expect(parseRubric(text).criteria).toEqual([]);
});
