import { join } from 'node:path';
import { decodeText } from '@gatebench/base';
import type { Adapter } from '@gatebench/project';
import { parseDocument } from 'yaml';
import { type Needs, needsOf } from '../ci/needs.js';
import { type CiName, SYSTEMS, workflowFiles } from '../ci/workflows.js';
import { read } from '../files/disk.js';
import { readRecord } from '../record.js';
import { type Diagnosis, ok, problem, warn } from './diagnosis.js';

function oneWorkflow(ci: CiName, path: string, text: string, needs: Needs): Diagnosis {
  const name = `${ci} workflow`;
  const again = `move it aside, run \`gatebench init --ci ${ci}\`, and carry over your own edits`;
  const document = parseDocument(text);
  const [error] = document.errors;
  if (error)
    return problem(name, `${path}:${error.linePos?.[0].line ?? 1} is not valid YAML`, `mend it, or ${again}`);
  const lacks = SYSTEMS[ci].lacks(JSON.stringify(document), needs).filter((lack) => typeof lack === 'string');
  if (lacks.length > 0) {
    const list = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(lacks);
    return warn(name, `${path} does not ${list}`, again);
  }
  const main = read(needs.top, '.gitlab-ci.yml')?.toString() ?? '';
  const included = join(needs.folder, path);
  return included.startsWith('.gitlab/') && !main.includes(included)
    ? warn(name, `.gitlab-ci.yml does not name ${included}`, 'list it under `include`')
    : ok(name, `${path} is in place`);
}

/** Nothing regenerates a workflow, so it falls behind both Gatebench and the project. */
export function workflows(root: string, adapter: Adapter): Diagnosis[] {
  const files = workflowFiles(root, readRecord(root));
  return (['github', 'gitlab'] as const).flatMap((ci) => {
    const { path } = files[ci];
    const bytes = read(root, path);
    return bytes ? oneWorkflow(ci, path, decodeText(bytes), needsOf(root, adapter)) : [];
  });
}

/** The path of a stamped workflow that never says a name. */
export function workflowWithout(root: string, name: string): string | undefined {
  const paths = Object.values(workflowFiles(root, readRecord(root))).map(({ path }) => path);
  return paths.find((path) => read(root, path)?.includes(name) === false);
}
