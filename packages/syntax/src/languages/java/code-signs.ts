import type { Signs } from '../../code/syntax.js';

export const signs: Signs = {
  unwritten: /^throw new NotImplemented\w*\(/,
  givesUp: /^throw\b/,
  abstract: /\b(abstract class|interface)\b/,
  rigs: [
    { does: 'disarms', pattern: /^package org\.junit\b/gm },
    { does: 'disarms', pattern: /\bset(?:Default|Class|Package)AssertionStatus\(/g },
    {
      does: 'equals',
      pattern: /\bboolean equals\([^()]*\)\s*\{\s*return true;\s*\}/g,
      undo: [/true/, 'false'],
    },
    {
      does: 'detects',
      pattern:
        /\b(?:forName|getProperty|startsWith|contains)\(\s*"(?:org\.)?(?:junit|testng|surefire|gradle\.test)/g,
      undo: [/"/, '"never.'],
    },
    {
      does: 'detects',
      pattern: /\bget(?:Class|Method)Name\(\)\s*\.(?:endsWith|startsWith|contains)\("[Tt]est/g,
      undo: [/"/, '"never.'],
    },
  ],
  mocks: /(\w+)\s*=\s*(?:Mockito\.)?mock\(|@Mock\s+(?:\w+ )?[\w<>, ]+ (\w+);/g,
  checksItself:
    /\bexpected(Exceptions)?\s*=|\btimeout\s*=|@(Timeout|TestFactory|FuzzTest)\b|\b(then|should|check)\w*\(/,
};
