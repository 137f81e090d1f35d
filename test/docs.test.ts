import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { app, checkout, start } from '#testing';
import { adapterJsonSchema } from '../packages/project/src/schema/json-schema.js';
import { PUBLIC } from './packages.js';

const read = (path) => readFileSync(join(checkout, path), 'utf8');
const pages = readdirSync(join(checkout, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const reference = read('docs/REFERENCE.md');

const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

function leadsSomewhere(page, link) {
  const [file, anchor] = link.split('#');
  const target = file ? join(dirname(page), file) : page;
  return existsSync(join(checkout, target)) && (!anchor || anchorsOf(target).includes(anchor));
}

test('every link leads somewhere, and the README leads to every page', () => {
  const libraries = PUBLIC.map((name) => `packages/${name}/README.md`);
  const broken = ['README.md', 'CONTRIBUTING.md', ...pages, ...libraries].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https:)([^)\s]+)/g)]
      .filter(([, link]) => !leadsSomewhere(page, link))
      .map(([, link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
  expect(pages.filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});

test('the reference names every command and flag', async () => {
  const help = async (...words) => (await start([...app('gatebench'), ...words, '--help']).done).stdout;
  const commands = [...(await help()).matchAll(/^ {2}(?!help)([a-z-]+) /gm)]
    .map(([, name]) => name)
    .filter((name) => !name.startsWith('-'));
  expect(commands).toContain('check');
  for (const name of commands) {
    const usages = reference.match(new RegExp(`\`${name}(?: [^\`]*)?\``, 'g'))?.join(' ');
    expect(usages, name).toBeDefined();
    for (const [flag] of (await help(name)).matchAll(/(?<=^ {2})--(?!version)[a-z-]+/gm))
      expect(usages, name).toContain(flag);
  }
});

test('the reference names every key of the adapter and of a gate', () => {
  const { properties } = adapterJsonSchema();
  const keys = Object.keys({ ...properties, ...properties.gates.items.properties });
  expect(keys.filter((key) => !new RegExp(`\`${key}[\`:]`).test(reference))).toEqual([]);
});
