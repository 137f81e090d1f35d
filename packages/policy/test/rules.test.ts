import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scanText } from '../src/index.js';
import { addedFindings } from '../src/internal.js';
import { drawer, ssn, token } from './samples.js';

const find = (rule, text, path = 'a.txt') =>
  scanText(text, { path, policy: { rules: [{ name: 'r', ...rule }] } });
const linesOf = (...args) => find(...args).map(({ line }) => line);

describe('words', () => {
  test.each([
    ['Acme Holdings', 'ACME holdings’ plan'],
    ['Acme Holdings', 'Acme\r\n   Holdings'],
    ['Acme Holdings', '// Acme\n// Holdings'],
    ['Acme Holdings', '> Acme\n> Holdings'],
    ['Acme Holdings', 'Acme\u00a0Holdings'],
    ['Acme Holdings', 'Ac\u00adme Hold\u200bings'],
    ['Acme', 'Ａｃｍｅ'],
    ['Acme', 'acme_report.pdf'],
    ['Acme', '我们和Acme合作'],
    ['Müller', 'MU\u0308LLER'],
    ['Mu\u0308ller', '“Müller”'],
    ['Müller', 'M\ufffdller'],
    ['Straße', 'STRASSE'],
    ['Grossman', 'Großman'],
    ['İpek', 'ipek'],
    ['Οδυσσέας', 'ΟΔΥΣΣΈΑΣ'],
    ['Иван', 'ИВАН,'],
    ['李明', '客户李明说'],
    ['李明', '李\n明'],
    ['삼성', '삼성은'],
    ["O'Neil", 'O’Neil'],
    ['Smith-Lee', 'Smith\u2011Lee'],
    ['C++ (beta)', 'use c++ (beta)!'],
    ['Office', 'O\ufb03ce'],
  ])('%s is found in %j', (word, text) => expect(linesOf({ words: [word] }, `é\n${text}`)).toEqual([2]));

  test.each([
    ['Acme', 'Acmeville, subacme, Acme2, Acmeé'],
    ['Acme Holdings', 'AcmeHoldings; Acme, Holdings; Acme\n\nHoldings'],
    ['Müller', 'Muller Möller Müllers'],
    ['Иван', 'Иванов \ufffd\ufffd\ufffd\ufffd'],
    ['Öl', '\ufffdl'],
    ['a.c', 'abc'],
  ])('%s is not found in %j', (word, text) => expect(find({ words: [word] }, text)).toEqual([]));

  test('the longest whole word is named, with the rule’s own message and severity', () => {
    const rule = { words: ['Acme', 'Acme Holdings'], message: 'say "the client"', severity: 'warn' };
    expect(find(rule, 'Acme\nHoldings and Acme Holdingsé')).toMatchObject([
      { severity: 'warn', message: 'say "the client" (found "Acme Holdings")' },
      { message: 'say "the client" (found "Acme")' },
    ]);
  });

  test('a list of thousands works', () => {
    const draw = drawer('names');
    const words = Array.from({ length: 3000 }, () => `${draw('abcdefgh', 6)} ${draw('klmnop', 5)}`);
    expect(linesOf({ words }, `${words[7]}\nnone\n${words[2900]}`)).toEqual([1, 3]);
  });

  test('any word is found in a text that holds it', () => {
    const word = fc
      .string({ unit: 'grapheme', minLength: 1, maxLength: 6 })
      .filter((each) => !/[\s\p{M}\p{Cf}]/u.test(each.normalize('NFKC')));
    fc.assert(
      fc.property(word, (each) => find({ words: [each] }, `( ${each} )`).length > 0),
      { seed: 4, numRuns: 150 },
    );
  });

  test('a secret that is itself a banned word is not shown', () => {
    expect(JSON.stringify(find({ words: [token()] }, token()))).not.toContain(token().slice(4));
  });
});

describe('patterns', () => {
  test('anchors work by line, with any line end', () => {
    expect(linesOf({ pattern: '^TODO$' }, 'TODO\r\nx TODO\rTODO\nTODO')).toEqual([1, 3, 4]);
  });

  test('(?i), Unicode classes and needless escapes all work', () => {
    expect(linesOf({ pattern: '(?i)todo\\-\\d' }, 'TODO-1')).toEqual([1]);
    expect(linesOf({ pattern: '\\p{Script=Greek}+' }, 'abc\nαβγ')).toEqual([2]);
  });

  test('a finding does not repeat the match, which may be a secret of the project’s own', () => {
    expect(find({ pattern: 'EMP-\\d+' }, 'EMP-4711')).toEqual([
      { rule: 'r', severity: 'fatal', message: 'matches the pattern EMP-\\d+', path: 'a.txt', line: 1 },
    ]);
  });
});

describe('markup', () => {
  const acme = { words: ['Acme Holdings', 'Müller'] };

  test.each([
    ['a.html', 'Acme&nbsp;Holdings'],
    ['a.html', 'M&uuml;ller'],
    ['a.HTM', 'M&#xFC;ller'],
    ['a.html', '<b>Ac</b><i class="x>y"\n>me</i>\n\n  <!-- c -->Holdings'],
    ['a.html', 'Acme<br/>Holdings'],
    ['a.html', '<img alt="Acme Holdings">'],
    ['a.html', '<!-- Acme Holdings -->'],
    ['a.html', '<p>Acme Holdings</p>'],
    ['a.md', '**Acme** _Holdings_'],
    ['a.md', '**A**cme `Holdings`'],
    ['a.md', '[Acme](https://a.test) Holdings'],
    ['a.md', '*Acme Holdings*'],
    ['a.md', 'Acme <sup></sup>Holdings'],
  ])('%s: %j is one finding, on its line', (path, text) => {
    expect(linesOf(acme, `<h1\n>**x** &amp;</h1>\n${text}\n`, path)).toEqual([3]);
  });

  test('blocks are apart, and other files are not markup', () => {
    expect(find(acme, '<p>Acme</p><p>Holdings</p>', 'a.html')).toEqual([]);
    expect(find(acme, 'Acme<T> Holdings', 'a.ts')).toEqual([]);
  });

  test('the packs and patterns see through it too', () => {
    expect(find(acme, ssn().replace('-', '<b></b>&#45;'), 'a.html')).toMatchObject([{ rule: 'us-ssn' }]);
    expect(find({ pattern: 'TOP SECRET' }, 'TOP&#32;SECRET, TOP <b>SECRET</b>', 'a.html')).toHaveLength(2);
    const rows = '<tr>\n<td>Ann</td>\n<td>none</td></tr>'.repeat(9);
    const table = `<table><tr><th>Name</th><th>SSN</th></tr>${rows}<tr><td>Bo</td><td>${ssn().replaceAll('-', '')}</td></tr>`;
    expect(find(acme, table, 'a.html')).toMatchObject([{ rule: 'us-ssn' }]);
  });

  test('a pattern about layout does not match where markup was', () => {
    expect(find({ pattern: ' +$' }, 'a <br>\nb <!-- c -->\n', 'a.md')).toEqual([]);
    expect(find({ pattern: '^Note' }, '**Note** this\n', 'a.md')).toEqual([]);
  });
});

describe('a write', () => {
  const policy = {
    rules: [
      { name: 'names', words: ['Acme'], files: ['docs/**'] },
      { name: 'todo', pattern: 'TODO', severity: 'warn' },
      { name: 'script', run: ['false'] },
    ],
    allow: [{ rule: 'us-ssn', files: ['test/**'], reason: 'made up' }],
  };
  const added = (path, before, after, more) =>
    addedFindings(policy, { path, before, after, ...more }).map(({ rule, line }) => `${rule}:${line}`);

  test('is judged by what it adds', () => {
    expect(added('a.js', undefined, `TODO\n${token()}`)).toEqual(['github-token:2']);
    expect(added('a.js', token().slice(0, 20), token())).toEqual(['github-token:1']);
    expect(added('a.js', token(), `moved\n${token()}`)).toEqual([]);
    expect(added('a.js', token(), token(1))).toEqual(['github-token:1']);
    expect(added('docs/a.txt', 'old Acme', 'new Acme\nold Acme')).toEqual(['names:1']);
  });

  test('honours files, exceptions and the harness', () => {
    expect(added('src/a.txt', '', 'Acme')).toEqual([]);
    expect(added('test/a.txt', '', `${ssn()} ${token()}`)).toEqual(['github-token:1']);
    expect(added('harness/core/a.js', '', token())).toEqual([]);
    expect(added('harness/adapter/a.txt', '', token())).toEqual(['github-token:1']);
  });

  test('may put a secret, but no ID, in a .env file that git ignores', () => {
    const text = `A=${token()}\nB=${ssn()}`;
    expect(added('app/.env.local', '', text, { isIgnored: true })).toEqual(['us-ssn:2']);
    expect(added('app/.env.local', '', text)).toEqual(['github-token:1', 'us-ssn:2']);
    expect(added('out/a.txt', '', token(), { isIgnored: true })).toEqual(['github-token:1']);
  });
});
