// A draft may give only the figures in its brief's message. Any other is either invented or internal.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { figuresIn, readBrief } from './brief.mjs';

// Node exits 1 when it throws, which would read as a finding.
process.on('uncaughtException', (error) => {
  console.error(error.message);
  process.exit(3);
});

for (const folder of new Set(process.argv.slice(2).map(dirname))) {
  const path = join(folder, 'draft.md');
  const released = new Set(figuresIn(readBrief(folder).message).map(({ value }) => value));
  for (const [index, line] of readFileSync(path, 'utf8').split('\n').entries()) {
    for (const { written } of figuresIn(line).filter(({ value }) => !released.has(value))) {
      console.log(`${path}:${index + 1}: remove ${written}, which is not in the message`);
      process.exitCode = 1;
    }
  }
}
