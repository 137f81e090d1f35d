import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkout } from '#testing';
import { DRIVERS } from '../../../scripts/hosts/drivers.mjs';
import { PROGRAMS } from '../../../scripts/hosts/programs.mjs';
import { HOSTS } from '../src/index.js';
import { HOST_GUIDES } from '../src/settings.js';

test.each(HOSTS)('%s: the version and the line that we name are those that test:hosts runs', (host) => {
  const { title, execLine } = HOST_GUIDES[host];
  expect(readFileSync(join(checkout, 'docs/HOSTS.md'), 'utf8').replace(/ +/g, ' ')).toContain(
    `| ${title} | ${PROGRAMS[host].version} |`,
  );
  expect(execLine).toEqual(DRIVERS[host].line);
});
