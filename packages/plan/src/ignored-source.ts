import { posix } from 'node:path';
import { decodeText, type Finding, someOf } from '@gatebench/base';
import type { TreeBase } from '@gatebench/manifest/bases';
import { tryGit } from '@gatebench/manifest/internal';
import { isDependency, isToolsOutput } from '@gatebench/reach';
import { isCode, languageOf, Project, parse, summarise } from '@gatebench/syntax';
import { namesIn, readCurrent } from './stamps.js';

/** An ignored folder with more entries than this was made by a tool. */
const MOST_ENTRIES = 2000;
const MOST_PARSED = 200;

/** The code and the JSON that git ignores, apart from what tools install and build. */
async function ignoredCode(root: string, isBuilt: (path: string) => boolean): Promise<string[]> {
  const listed = await tryGit(root, ['ls-files', '-z', '-oi', '--exclude-standard', '--directory']);
  const isOwn = (path: string) => !isDependency(path) && !isBuilt(path) && !isToolsOutput(root, path);
  const tops = (listed?.toString().split('\0') ?? []).filter(
    (path) => path && !path.startsWith('harness/evidence'),
  );
  return tops.filter(isOwn).flatMap((top) => {
    const paths = [top];
    for (const path of paths) {
      if (paths.length > MOST_ENTRIES) return [];
      if (path.endsWith('/'))
        paths.push(
          ...namesIn(root, path)
            .map((name) => path + name)
            .filter(isOwn),
        );
    }
    return paths.filter((path) => isCode(path) || path.endsWith('.json'));
  });
}

async function importsOf(path: string, bytes: Buffer | undefined): Promise<readonly string[]> {
  const parsed = bytes && (await parse(path, decodeText(bytes).replaceAll('\r\n', '\n')));
  return parsed ? summarise(parsed).modules : [];
}

/** A question for each file that has begun to import code that git ignores, which no clone will have. */
export async function ignoredImports(
  root: string,
  openBase: () => Promise<TreeBase | undefined>,
  isBuilt: (path: string) => boolean,
): Promise<Finding[]> {
  const ignored = await ignoredCode(root, isBuilt);
  const base = ignored.length > 0 ? await openBase() : undefined;
  if (!base) return [];
  const listed = new Set(await base.workingFiles());
  const project = new Project([...listed, ...ignored], (path) => readCurrent(root, path)?.toString());
  const changed = (await base.changes()).filter(({ path, change }) => change !== 'removed' && isCode(path));

  const findings: Finding[] = [];
  for (const { path } of changed.slice(0, MOST_PARSED)) {
    const resolve = (await languageOf(path))?.code.imports.resolve;
    const ignoredBehind = (from: string) => {
      const targets = resolve?.(from, path, project) ?? [];
      const isTarget = (file: string) =>
        targets.includes(file) || targets.includes(posix.join(posix.dirname(file), '*'));
      return ignored.filter((file) => !listed.has(file) && isTarget(file));
    };
    const suspects = (await importsOf(path, readCurrent(root, path))).filter(
      (from) => ignoredBehind(from).length > 0,
    );
    if (suspects.length === 0) continue;
    const old = await importsOf(path, await base.read(path).catch(() => undefined));
    const subjects = [...new Set(suspects.filter((from) => !old.includes(from)).flatMap(ignoredBehind))];
    if (subjects.length === 0) continue;
    findings.push({
      ...{ rule: 'gate/ignored-source', severity: 'warn', question: true, path, subjects },
      message: `this now imports ${someOf(subjects, 3)}, which git ignores, so no commit or clone will have it`,
      fix: 'correct the rule that `git check-ignore -v` shows for it; if a build makes it, name it in that gate’s "outputs"',
    });
  }
  return findings;
}
