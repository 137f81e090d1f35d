import { expect, test } from 'vitest';
import { checkPhrases } from '../src/phrases.js';

test.each([
  ['seems to work', 'It SEEMS  to\r\n\twork.', true],
  ['seems  to work', 'it seems\u00a0to work', true],
  ['seems to work', 'it *seems* to _work_', true],
  ['LGTM', '**lgtm**!', true],
  ['LGTM', 'ＬＧＴＭ', true],
  ['LGTM', 'lgtms, then LG\u200bTM', true],
  ["can't fail", 'It can’t fail', true],
  ['müsste gehen', 'MU\u0308SSTE GEHEN', true],
  ['应该没问题', '我觉得应该没问题了', true],
  ['LGTM', '看起来LGTM了', true],
  ['100% (sure)', 'I am 100% (sure).', true],
  ['***', 'a *** b', true],
  ['***', 'nothing', false],
  ['seems to work', 'it seems to workaround', false],
  ['should be fine', 'it should be finer', false],
  ['LGTM', 'the lgtm_count column', false],
  ['caf', 'café', false],
  ['a.c', 'abc', false],
])('%j in %j: %s', (phrase, text, isSaid) => {
  expect(checkPhrases([phrase], text)).toMatchObject([{ kind: 'phrase', name: phrase, ok: !isSaid }]);
});
