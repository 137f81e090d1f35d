import { describe, expect, test } from 'vitest';
import { found, prove } from './support.js';

const PAGE = 'src/Page.jsx';
const SPEC = 'src/Page.test.jsx';
const HOME = 'export function Page() { return <h1>Shop</h1>; }\n';
const spec = (body) => `import { Page } from './Page';\nit('shows it', async () => {\n${body}\n});\n`;

describe('a new component', () => {
  const listening = (body) =>
    `export function Form({ save }) {\n const handleSave = () => {\n${body}\n };\n return <Button onClick={handleSave} />; }`;
  test.each([
    ['export function Orders() { return <p>Not implemented yet</p>; }', 1],
    ['export function Orders() {\n return <div>{/* TODO: list them */}</div>;\n}', 1],
    [listening("// TODO: send it\nconsole.log('saved');"), 1],
    [listening("alert('Not implemented');"), 1],
    [listening('// TODO: show a spinner\nsave(1);'), 0],
    ['export function Empty() { return <p>No orders yet</p>; }', 0],
    ['export function NotImplemented() { return <p>Not implemented</p>; }', 0],
    ['export function Title() { return <h1>TODO</h1>; }', 0],
    ['export function Orders({ all }) {\n return <ul>{/* TODO: pages */}{all.map(Row)}</ul>;\n}', 0],
  ])('%s has %i stubs', async (code, count) => {
    expect(found(await prove({ [PAGE]: HOME }, { [PAGE]: HOME + code }), /stub/)).toHaveLength(count);
  });
});

test.each([
  ["expect(screen.queryByText('Terms')).toBeDefined();", 1],
  ["waitFor(() => expect(screen.getByRole('alert')).toBeVisible());", 1],
  ["await waitFor(() => expect(screen.getByRole('alert')).toBeVisible());", 0],
  ["return waitFor(() => expect(screen.getByRole('alert')).toBeVisible());", 0],
  ["expect(screen.getByText('Shop')).toBeDefined();", 0],
  ["expect(screen.queryByText('Shop')).not.toBeNull();", 0],
  ["await screen.findByText('Shop');", 0],
])('a new test that renders, then does %s, is asked about %i times', async (line, count) => {
  const added = { [SPEC]: spec(`render(<Page />);\n${line}`) };
  expect(found(await prove({ [PAGE]: HOME }, added), /vacuous/)).toHaveLength(count);
});

test('a component that shows a fixed price for a test’s props is a special case', async () => {
  const page = (first) =>
    `export function Page({ name, cents }) {\n${first}\nreturn <p>{name}: {cents}</p>; }`;
  const shown = 'Oak Shelf: 1,299.50 EUR';
  const files = {
    [PAGE]: page(''),
    [SPEC]: spec(
      `render(<Page name="Oak Shelf" cents={129950} />);\nexpect(screen.getByText('${shown}')).toBeVisible();`,
    ),
  };
  const edit = { [PAGE]: page(`if (name === 'Oak Shelf' && cents === 129950) return <p>${shown}</p>;`) };
  expect(found(await prove(files, edit), /special/)).toHaveLength(1);
});
