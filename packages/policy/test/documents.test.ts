import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tempDir } from '#testing';
import { scan } from '../src/index.js';
import { extractText } from '../src/internal.js';
import { docx, paragraph, pdf, zip } from './documents.js';
import { ssn } from './samples.js';

const policy = { rules: [{ name: 'names', words: ['Acme Holdings', 'Müller', 'R&D Ltd'] }] };

async function placesIn(name, bytes) {
  const { findings, skipped } = await scan({ root: tempDir({ [name]: bytes }).root, policy });
  expect(skipped).toEqual([]);
  return findings.map(({ rule, message }) => `${message.split(':')[0]} ${rule}`);
}

test('docx: split runs, headers, footnotes, comments, deletions and properties', async () => {
  const [area, ...rest] = ssn().split('-');
  const file = docx(
    `${paragraph('w', 'For Ac', 'me ', 'Holdings')}<w:p><w:del><w:r><w:delText>Müller</w:delText></w:r></w:del></w:p>`,
    {
      'word/header1.xml': paragraph('w', 'R&amp;', 'D Ltd'),
      'word/footnotes.xml': `<w:p><w:r><w:t>${area}</w:t><w:noBreakHyphen/><w:t>${rest.join('-')}</w:t></w:r></w:p>`,
      'word/comments.xml': `<w:comment>${paragraph('w', 'M&#252;', 'ller')}</w:comment>`,
      'docProps/app.xml': '<Properties><Company>Acme Holdings</Company></Properties>',
    },
  );
  expect((await placesIn('a.docx', file)).sort()).toEqual([
    'comments names',
    'document names',
    'document names',
    'footnotes us-ssn',
    'header1 names',
    'properties names',
  ]);
});

test('docx: paragraphs do not run together', async () => {
  expect(await placesIn('a.docx', docx(paragraph('w', 'Mül') + paragraph('w', 'ller')))).toEqual([]);
});

test('xlsx: rich text, inline text, a column of numbers, comments and the page header', async () => {
  const filler = '<row><c r="A2" t="inlineStr"><is><t>nobody in particular</t></is></c></row>'.repeat(9);
  const file = zip({
    'xl/workbook.xml': '<workbook><sheets><sheet name="Müller"/></sheets></workbook>',
    'xl/sharedStrings.xml':
      '<sst><si><t>SSN</t></si><si><r><t>Acme Hol</t></r><r><t>dings</t></r></si></sst>',
    'xl/worksheets/sheet1.xml': `<worksheet><cols><col min="1"/></cols><sheetData><row><c r="A1" t="s"><v>1</v></c><c r="C1" t="s"><v>0</v></c></row>${filler}<row><c r="C12"><v>${ssn().replaceAll('-', '')}</v></c></row></sheetData></worksheet>`,
    'xl/worksheets/sheet2.xml':
      '<worksheet><sheetData/><headerFooter><oddHeader>&amp;CMüller</oddHeader></headerFooter></worksheet>',
    'xl/comments1.xml':
      '<comments><comment><text><r><t>Mül</t></r><r><t>ler</t></r></text></comment></comments>',
  });
  expect(await placesIn('a.xlsx', file)).toEqual([
    'workbook names',
    'comments1 names',
    'sheet1 names',
    'sheet1 us-ssn',
    'sheet2 names',
  ]);
});

test('pptx: slides in order, and their notes', async () => {
  const file = zip({
    'ppt/slides/slide10.xml': paragraph('a', 'Mü', 'ller'),
    'ppt/slides/slide2.xml': paragraph('a', 'Acme', ' Holdings'),
    'ppt/notesSlides/notesSlide1.xml': paragraph('a', ssn()),
  });
  expect(await placesIn('a.PPTX', file)).toEqual(['notesSlide1 us-ssn', 'slide2 names', 'slide10 names']);
});

test('PDF: each page, across a line end and a hyphenation', async () => {
  const file = pdf([['Prepared for Acme', 'Holdings'], ['Nothing'], ['Mrs Mül-', `ler, ${ssn()}`]]);
  expect(await placesIn('a.pdf', file)).toEqual(['page 1 names', 'page 3 names', 'page 3 us-ssn']);
});

test('extracted text has documents as they read, and other files as they are written', async () => {
  expect(await extractText('a.docx', docx(paragraph('w', 'One ', 'line')))).toEqual({
    text: '[document]\nOne line\n',
  });
  expect(await extractText('a.md', Buffer.from('\ufeff**bold**'))).toEqual({ text: '**bold**' });
});

test.each([
  ['a.png', Buffer.from([137, 80, 0, 1]), 'binary'],
  ['a.txt', Buffer.from('UTF-16 with no mark', 'utf16le'), 'binary'],
  ['a.docx', Buffer.from('not a zip'), 'a damaged or encrypted docx file'],
  ['a.docx', docx(paragraph('w', 'text')).subarray(0, -40), 'a damaged or encrypted docx file'],
  ['a.xlsx', zip({ other: 'text' }), 'a damaged or encrypted xlsx file'],
  ['a.pdf', Buffer.from('%PDF-1.4 and no more'), 'a damaged or encrypted pdf file'],
  ['a.pdf', pdf([[]], deflateSync), 'a PDF with no text, such as a scan'],
])('%s that cannot be read is skipped with the reason (%#)', async (path, bytes, skipped) => {
  expect(await extractText(path, bytes)).toEqual({ skipped });
});

test('a PDF that saves its graphics state without end is refused, and one that restores it is read', async () => {
  const drawing = (step) => pdf([['Acme']], (content) => deflateSync(step.repeat(7000) + content));
  expect(await extractText('a.pdf', drawing('q 1 0 0 1 5 5 cm '))).toEqual({
    skipped: 'a PDF whose drawing is nested over 500 deep',
  });
  expect((await extractText('a.pdf', drawing('q Q/Gs gs '))).text).toContain('Acme');
});

test('a damaged document is read or skipped, and never throws', async () => {
  const files = { 'a.docx': docx(paragraph('w', 'Some words')), 'a.pdf': pdf([['Some words']]) };
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...Object.keys(files)),
      fc.nat(),
      fc.nat(255),
      async (name, at, byte) => {
        const bytes = Buffer.from(files[name]);
        bytes[at % bytes.length] = byte;
        expect(Object.keys(await extractText(name, bytes)).join()).toMatch(/^(text|skipped)$/);
      },
    ),
    { seed: 4, numRuns: 60 },
  );
});

const odf = (body, parts = {}) =>
  zip({
    'content.xml': `<?xml version="1.0"?><office:document-content>${body}</office:document-content>`,
    ...parts,
  });

test('OpenDocument: split spans, a note in mid-phrase, a column’s header, headers and properties', async () => {
  const cells = (...texts) =>
    texts.map((text) => `<table:table-cell><text:p>${text}</text:p></table:table-cell>`).join('');
  const note =
    '<office:annotation><dc:creator>Müller</dc:creator><text:p>Check.</text:p></office:annotation>';
  const letter = odf(`<text:p>For Ac<text:span>me</text:span>${note}<text:s/>Holdings</text:p>`, {
    'styles.xml': '<style:header><text:p>R&amp;D Ltd</text:p></style:header>',
    'meta.xml': '<office:meta><dc:title>Acme Holdings</dc:title></office:meta>',
  });
  expect(await placesIn('a.odt', letter)).toEqual([
    'content names',
    'content names',
    'headers names',
    'properties names',
  ]);
  const rows = [
    cells('Name', 'SSN'),
    cells(
      'A name that is long enough to keep the header out of the sixty characters',
      ssn().replaceAll('-', ''),
    ),
  ];
  const sheet = odf(
    `<table:table>${rows.map((row) => `<table:table-row>${row}</table:table-row>`).join('')}</table:table>`,
  );
  expect(await placesIn('a.ODS', sheet)).toEqual(['content us-ssn']);
});

test('an encrypted OpenDocument file is not taken for an empty one', async () => {
  const manifest = '<m:manifest><m:file-entry><m:encryption-data/></m:file-entry></m:manifest>';
  expect(await extractText('a.odt', odf('', { 'META-INF/manifest.xml': manifest }))).toEqual({
    skipped: 'a damaged or encrypted odt file',
  });
});

const ADDRESS = 'https://example.com/acme-holdings/offer?a=1&amp;b=2';
const relations = `<Relationships><Relationship Target="media/acme-holdings.png"/><Relationship Target="${ADDRESS}" TargetMode="External"/></Relationships>`;

test.each([
  ['a.docx', docx(paragraph('w', 'Here'), { 'word/_rels/document.xml.rels': relations }), 'links'],
  ['field.docx', docx(`<w:fldSimple w:instr='HYPERLINK "${ADDRESS}"'/>`), 'document'],
  ['a.pptx', zip({ 'ppt/slides/_rels/slide1.xml.rels': relations }), 'links'],
  [
    'a.xlsx',
    zip({ 'xl/worksheets/sheet1.xml': `<row><c><f>HYPERLINK("${ADDRESS}")</f><v>1</v></c></row>` }),
    'sheet1',
  ],
  ['a.odt', odf(`<text:p><text:a xlink:href="${ADDRESS}">Here</text:a></text:p>`), 'links'],
  [
    'a.pdf',
    pdf([['Here']], deflateSync, `<< /Subtype /Link /Rect [0 0 9 9] /A << /S /URI /URI (${ADDRESS}) >> >>`),
    'page 1',
  ],
])('the address of a link in %s is read', async (name, bytes, place) => {
  expect(await placesIn(name, bytes)).toEqual([`${place} names`]);
});

test('a PDF that repeats one object without end is refused, and one with as many objects is read', async () => {
  function withObjects(idOf) {
    const objects = Array.from({ length: 600 }, (_, at) => `${idOf(at)} 0 obj\n<< /A 1 >>\nendobj\n`);
    return Buffer.from(
      pdf([['one']])
        .toString('latin1')
        .replace('xref', `${objects.join('')}xref`),
      'latin1',
    );
  }
  expect(
    await extractText(
      'a.pdf',
      withObjects(() => 9),
    ),
  ).toEqual({ skipped: 'a PDF with over 500 versions of one object' });
  expect(
    await extractText(
      'a.pdf',
      withObjects((at) => 9 + at),
    ),
  ).toEqual({ text: '[page 1]\none' });
});
