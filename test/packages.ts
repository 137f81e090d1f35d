import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkout } from '#testing';

/** What these export from their main entry is promised for good. */
export const PUBLIC = ['criteria', 'gates', 'manifest', 'models', 'policy', 'review', 'stats'];

export const workspaces = ['packages', 'apps'].flatMap((group) =>
  readdirSync(join(checkout, group)).map((name) => {
    const folder = join(checkout, group, name);
    const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    return { name, folder, manifest, isApp: group === 'apps' };
  }),
);
