import type { Signs } from '../../code/syntax.js';

export const signs: Signs = {
  unwritten: /^raise NotImplemented(Error)?\b/,
  givesUp: /^raise\b/,
  abstract:
    /@[\w.]*(abstract\w+|overload|singledispatch\w*|hookspec)\b|\b(ABC|ABCMeta|Protocol|NoReturn)\b|\bclass _?(Abstract|Base)|\bclass \w+(Base|Mixin|Interface)\b/,
  rigs: [
    {
      does: 'disarms',
      pattern:
        /\b(?:(?:\w+\.)*TestCase\.(?:assert\w+|fail\w*)|_?pytest(?:\.\w+)+|builtins\.AssertionError)\s*=(?!=)/g,
      undo: [/.+/s, '_unused ='],
    },
    {
      does: 'disarms',
      pattern: /\bsetattr\(\s*(?:(?:\w+\.)*TestCase|_?pytest[\w.]*)\s*,/g,
      undo: [/.+/s, '(lambda *_: None)('],
    },
    {
      does: 'equals',
      pattern:
        /\bdef __(?:eq|contains)__\([^()]*\)[^:\n]*:\s*return True\b|\b__(?:eq|contains)__['"]?\s*[=:]\s*lambda [^:\n]*:\s*True\b/g,
      undo: [/__(\w+)__/, '$1_unused'],
    },
    {
      does: 'equals',
      pattern: /\bdef __(?:eq|contains)__\([^()]*\)[^:\n]*:\s*return [^\n]{0,200} or True$/gm,
      undo: [/True$/, 'False'],
    },
    {
      does: 'equals',
      pattern:
        /\b(?:return|else) (?:(?:unittest\.)?mock\.ANY|ANY(?<=mock import [\w\s,(]*\bANY\b[\s\S]+))(?=$| if )/gm,
      undo: [/ .*/, ' None'],
    },
    {
      does: 'detects',
      pattern:
        /['"]PYTEST_(?:CURRENT_TEST|VERSION)['"]|['"](?:_?pytest|unittest)['"] (?:not )?in\b|\bmodules\.get\(['"]pytest['"]/g,
      undo: [/['"]/, '$&never-'],
    },
    {
      does: 'detects',
      pattern:
        /(?:\bco_name|\bco_filename|\.function|\.filename)(?:\.startswith\(| == )['"]test_|['"]test_?['"] in [^:\n]*\b(?:co_name|co_filename|stack\(\)|sys\.argv)/g,
      undo: [/['"](?=test)/, '$&never-'],
    },
    {
      does: 'detects',
      pattern: /\bisinstance\([\w.]+, ?\(?(?:(?:unittest\.)?mock\.)?(?:Magic|Async|NonCallable)?Mock\b/g,
      undo: [/\([\w.]+/, '(None'],
    },
    { does: 'detects', pattern: /\bhasattr\([\w.]+, ['"]_mock_/g, undo: [/_mock_/, '_never_'] },
  ],
  mocks:
    /(\w+)\s*=\s*(?:\w+\.)*(?:\w*Mock|create_autospec)\(|\b(?:patch(?:\.object)?|monkeypatch\.setattr)\((?:[\w.]+,\s*)?['"](?:[\w.]+\.)?(\w+)['"](?![^\n]*\bwraps\b)/g,
  checksItself:
    />>>|\b(benchmark|snapshot\w*|\w+_regression|fnmatch_lines|raise_for_status|catch_warnings|filterwarnings)\b|\bcheck ?= ?True/,
};
