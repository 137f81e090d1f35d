import { basename, dirname, join, relative, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Reported } from '../../probes/types.js';
import type { ReadContext, Report } from '../../runner.js';
import { type Section, sectionsIn } from './output.js';

interface Artifact {
  executable: string | null;
  manifest_path: string;
  target: { name: string; src_path: string };
}

const DOCTEST = /^(.+?) - (.*?) ?\(line (\d+)\)$/;

/** The file of a module, or of the one that it is written inside. */
function fileOf(modules: readonly string[], top: string, { root, tree }: ReadContext): string {
  let [file, folder] = [top, dirname(top)];
  for (const name of modules) {
    folder = join(folder, name);
    file =
      [`${folder}.rs`, join(folder, 'mod.rs')].find(
        (each) => tree.read(relative(root, each)) !== undefined,
      ) ?? file;
  }
  return file;
}

function panicIn(printed: string) {
  const panic = printed.slice(Math.max(0, printed.search(/^thread '.*panicked at/m)));
  const message = panic.replace(
    /^thread '.*panicked at .*:\d+:\n|^note: run with `RUST_BACKTRACE.*|^stack backtrace:[\s\S]*/gm,
    '',
  );
  return { message, panic };
}

function failureOf(workspace: string, printed = ''): Pick<Reported, 'message' | 'shown' | 'stack'> {
  const { message: shown, panic } = panicIn(printed);
  const place = /panicked at (.+:\d+):$/m.exec(panic)?.[1] ?? '';
  // Lists of known failures hold the message as it is read from the end of a long output.
  return {
    message: panicIn(printed.slice(-8000)).message,
    shown,
    stack: `${resolve(workspace, place)}\n${panic}`,
  };
}

/** A doctest's name holds its line, which any edit above it changes. Those of one item go by their order. */
function doctestsOf(
  { statuses, printed, title }: Section,
  homes: string[],
  { root, tree }: ReadContext,
): Reported[] {
  const tests = [...statuses].map(([label, status]) => {
    const [, path = '', name, line] = DOCTEST.exec(label) ?? [];
    const file = homes
      .map((home) => resolve(home, path))
      .find((each) => tree.read(relative(root, each)) !== undefined);
    const { message, shown } = failureOf('', printed.get(label));
    return { name: name || title, suites: ['doctests'], file, status, message, shown, line: Number(line) };
  });
  return tests.sort((a, b) => a.line - b.line);
}

function testsOf(
  section: Section,
  top: string | undefined,
  workspace: string,
  context: ReadContext,
): Reported[] {
  const { statuses, printed, title } = section;
  return [...statuses].map(([label, status]) => {
    const suites = label.split('::');
    const name = suites.pop() ?? '';
    const file = top && fileOf(suites, top, context);
    // Several programs may take in one module.
    const variant =
      top === undefined ? title : file === top || basename(top) === 'lib.rs' ? undefined : basename(top);
    return { name, suites, file, variant, status, ...failureOf(workspace, printed.get(label)) };
  });
}

function artifactIn(line: string): Artifact[] {
  try {
    return line.startsWith('{"reason":"compiler-artifact"') ? [JSON.parse(line)] : [];
  } catch {
    // A test printed it.
    return [];
  }
}

export function read(report: Report, context: ReadContext): Report {
  const [workspace = '', ...raw] = report.output;
  const artifacts = raw.flatMap(artifactIn);
  const lines = raw.map(stripVTControlCharacters);
  const sections = sectionsIn(lines);
  const topOf = ({ program = '' }: Section) =>
    artifacts.find(({ executable }) => executable && basename(executable) === basename(program))?.target
      .src_path;
  const homesOf = ({ title }: Section) => [
    workspace,
    ...artifacts.filter(({ target }) => target.name === title).map((each) => dirname(each.manifest_path)),
  ];
  const tests = sections.flatMap((section) =>
    section.program
      ? testsOf(section, topOf(section), workspace, context)
      : doctestsOf(section, homesOf(section), context),
  );

  const broken = lines.map((line) => /^error: could not compile `(.+?)`/.exec(line)?.[1]).find(Boolean);
  if (broken && sections.length === 0) {
    const message = lines.slice(lines.findIndex((line) => line.startsWith('error'))).join('\n');
    tests.push({ name: broken, suites: [], status: 'failed', unloaded: true, message });
    return { ...report, tests, closing: { cutShort: `${broken} does not compile` } };
  }
  if (sections.length === 0 && lines.some((line) => line.startsWith('test result: ')))
    return { ...report, closing: { cutShort: 'Cargo is set to be quiet, and so names no test' } };
  const cut = sections.find(({ isClosed, missing }) => !isClosed || missing !== 0);
  const failures = lines.filter((line) => /^error: (doc)?test failed, to rerun/.test(line)).length;
  const explained = sections.filter(({ statuses }) => [...statuses.values()].includes('failed')).length;
  const closing = report.closing && {
    cutShort: report.closing.cutShort ?? (cut && `${cut.title} did not report every test`),
    trouble: failures > explained ? 'a test program failed outside its tests' : undefined,
  };
  const unfinished = sections.flatMap((section) =>
    section.isClosed
      ? []
      : testsOf({ ...section, statuses: section.stuck }, topOf(section), workspace, context),
  );
  return { ...report, tests, unfinished, closing };
}
