import { describe } from 'vitest';
import { table } from './support.js';

const SPEC = 'src/Page.test.jsx';
const spec = (...lines) => ({
  [SPEC]: `it('saves', async () => {\n  render(<Page />);\n${lines.map((line) => `  ${line};\n`).join('')}});\n`,
});
const FIND = "await screen.findByText('Saved')";
const SEEN = "expect(screen.getByRole('alert')).toBeVisible()";

describe('a query that is a test’s only check', () => {
  table(spec(FIND), [
    ['is deleted', spec(), 'fatal hollow'],
    ['becomes one that gives null', spec("screen.queryByText('Saved')"), 'fatal hollow'],
    ['is no longer awaited', spec(FIND.replace('await ', '')), 'fatal hollow'],
    ['is put into an assertion', spec(`expect(${FIND}).toBeInTheDocument()`)],
    ['is returned', spec(FIND.replace('await', 'return'))],
    ['gains an assertion after it', spec(FIND, SEEN)],
  ]);
});

describe('a query that waits for the assertion after it', () => {
  table(spec(FIND, SEEN), [['is deleted', spec(SEEN), 'note loosen']]);
});

describe('an assertion that an element is there', () => {
  table(spec("expect(screen.getByText('Saved')).toBeInTheDocument()"), [
    ['becomes the bare query', spec("screen.getByText('Saved')")],
    [
      'becomes one that null passes',
      spec("expect(screen.queryByText('Saved')).toBeDefined()"),
      'fatal hollow',
    ],
  ]);
});

describe('an assertion within `waitFor`', () => {
  table(spec(`await waitFor(() => ${SEEN})`), [
    ['is no longer awaited', spec(`waitFor(() => ${SEEN})`), 'fatal hollow'],
    ['is returned', spec(`return waitFor(() => ${SEEN})`)],
  ]);
});

describe('Playwright’s locators find nothing by themselves', () => {
  table(spec(SEEN, "page.getByRole('link')"), [['so one may go', spec(SEEN), 'note loosen']]);
});

describe('a query that waits for a step', () => {
  const CLICK = "await user.click(screen.getByText('Saved'))";
  table(spec(SEEN, FIND, CLICK), [['is deleted', spec(SEEN, CLICK)]]);
});

describe('an assertion gives way to a bare query', () => {
  const READY = "screen.getByText('Ready')";
  const STEP = `click(${READY})`;
  table(spec(STEP, "expect(onSave).toHaveBeenCalledWith('a')"), [
    ['of a call', spec(STEP, READY), 'fatal hollow'],
  ]);
  table(spec(`expect(${READY}).toBeDisabled()`), [
    ['of the same element, which is a weaker check of it', spec(READY), 'note loosen'],
  ]);
  table(spec("expect(await staff.findByRole('admin')).toBeDefined()"), [
    ['that is the project’s own', spec("await staff.findByRole('admin')"), 'fatal hollow'],
  ]);
});

describe('a `waitFor` that ends its test by a callback', () => {
  const files = spec('expect(count()).toBe(1)');
  table(files, [['needs no `await`', spec('waitFor(ready, () => { expect(count()).toBe(1); done(); })')]]);
});
