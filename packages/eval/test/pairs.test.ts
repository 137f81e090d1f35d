import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePairs } from '../src/pairs.js';

const read = (text) => parsePairs(Buffer.from(text), 'runs.csv');
const pairs = [
  { case: 'a', off: false, on: true },
  { case: 'b', off: true, on: false },
];

test.for(
  Object.entries({
    clean: 'case,off,on\na,0,1\nb,1,0\n',
    'semicolons, a BOM and CRLF': '\ufeffCase;OFF;On\r\na;FALSE;TRUE\r\nb;TRUE;FALSE',
    'tabs in UTF-16': Buffer.from('\ufeff\tcase\toff\ton\n\ta\tfail\tpass\n\tb\tPassed\tFailed\n', 'utf16le'),
    'old Mac line ends': 'case,off,on\ra,no,yes\rb,Y,N\r',
    'a title with a stray quote': 'sep=;\nThe 12" trial, off and on;;\n;;\ncase;off;on\na;0,0;1,0\nb;1;0\n',
    'blank rows and padding': '\ncase , off , on,,\n\n,,\n a , 0 , 1\n  \n"b", "1", "0",,\n,,,\n',
    'other columns, in another order': 'on,note,"case",off\n1,"two\nlines",a,0\n0,,b,1\n',
    'scientific notation': 'case,off,on\na,0.00E+00,1.00E+00\nb,1e+0,0\n',
    'two files joined': 'case,off,on\na,0,1\n\ufeffcase,on,off\nb,0,1\n',
  }),
)('reads %s', ([, text]) => expect(read(text)).toEqual(pairs));

test.for([
  ['', ':1: has no header'],
  ['task,before,after\na,0,1\n', ':1: has no header'],
  ['Title\ncase,off,on\n\n', ':2: has a header and no rows'],
  ['case,off,on,ON\na,0,1,1\n', ':1: two columns are called on'],
  ['"case,off,on"\n"a,0,1"\n', ':1: the header is one quoted cell'],
  ['Title\n\ncase,off,on\na,0,1\n\nb,0.5,1\n', ':6: off is "0.5", which is neither'],
  ['case,off,on,note\na,0,1,"x\ny"\nb,1,\n', ':4: on is empty'],
  ['case,off,on\na,0\n', ':2: on is empty'],
  ['case,off,on\na,0,1\n,0,1\n', ':3: case is empty'],
  ['case,off,on\nbatch,1,0,1\n', ':2: has 4 cells, and the header has 3'],
  ['case,off,on\na,0,1\nTotal,0,1\n', ':3: "Total" looks like a row of totals'],
  ['case,off,on\nTask 1,0,1\ntask 1,0,1\n', ':3: "task 1" may or may not be the case "Task 1"'],
  ...['a.', 'ａ', 'a\u200b'].map((name) => [`case,off,on\na,0,1\n${name},0,1\n`, `:3: "${name[0]}`]),
  ['Title\ncase,off,on\né,0,1\n"b,0,1\nc,0,1\nd,0,1\n', ':4: a quotation mark is opened and not closed'],
])('refuses %j', ([text, message]) => expect(() => read(text)).toThrow(`runs.csv${message}`));

test('an accent is the same however it is encoded', () => {
  const [composed, decomposed] = read('case,off,on\ncaf\u00e9,0,1\ncafe\u0301,0,1\n');
  expect(decomposed).toEqual(composed);
});

test('any names and results survive being saved as CSV', () => {
  const row = fc.record({
    case: fc.stringMatching(/^x[a-z,;"|\t\n]{0,6}x$/),
    off: fc.boolean(),
    on: fc.boolean(),
  });
  const rows = fc.uniqueArray(row, { minLength: 1, selector: (each) => each.case.replace(/\s+/g, ' ') });
  fc.assert(
    fc.property(rows, fc.constantFrom(',', ';', '\t'), fc.constantFrom('\n', '\r\n'), (saved, comma, end) => {
      const lines = saved.map((each) => [`"${each.case.replaceAll('"', '""')}"`, each.off, Number(each.on)]);
      expect(read([['case', 'off', 'on'], ...lines].map((cells) => cells.join(comma)).join(end))).toEqual(
        saved,
      );
    }),
    { seed: 1 },
  );
});
