import type { Reported } from '../../probes/types.js';

/** What one test program printed. */
export interface Section {
  /** The program's path, or undefined for doctests. */
  program?: string;
  /** As Cargo names it. */
  title: string;
  statuses: Map<string, Reported['status']>;
  /** What each failed test printed. */
  printed: Map<string, string>;
  /** The tests that it said had overflowed their stack or were slow, and that gave no result after that. */
  stuck: Map<string, Reported['status']>;
  /** How many tests it said it would run, less those that it then counted. */
  missing: number;
  isClosed: boolean;
}

const HEADER =
  /^ +(?:Running (?:(?:unittests )?(.+) \((.+)\)|`(?:.* )??([^ ]*\/deps\/[^ `]+).*`)|Doc-tests (\S+))$/;
const RESULT = /^test (.+?)(?: - should panic| - compile(?: fail)?)? \.\.\. ?(.*)$/;
/** Another test's result may break into the line about an overflow, before the name. */
const STUCK = /(?:^|^test |')([\w:]+)'?[ (\d)]+has (?:overflowed its stack|been running for over)/;

/** A test may print anything, even another run's lines, so failures are taken from the list at the end. */
export function sectionsIn(lines: readonly string[]): Section[] {
  const sections: Section[] = [];
  let depth = 0;
  let printing: string | undefined;
  let listed: string[] = [];

  for (const line of lines) {
    const section = sections.at(-1);
    const [isHeader, title, program, verbose, crate] = HEADER.exec(line) ?? [];
    // A program that crashed never ends its section: Cargo does.
    if (/^error: (doc)?test failed, to rerun/.test(line) && depth === 1 && !printing) depth = 0;
    if (isHeader && depth === 0) {
      const named = { title: title ?? verbose ?? crate ?? '', program: program ?? verbose };
      sections.push({
        ...named,
        statuses: new Map(),
        printed: new Map(),
        stuck: new Map(),
        missing: 0,
        isClosed: true,
      });
    } else if (section) readLine(line, section);
  }
  return sections;

  function readLine(line: string, section: Section): void {
    const count = /^running (\d+) tests?$/.exec(line)?.[1];
    if (count !== undefined && ++depth === 1) {
      Object.assign(section, { missing: section.missing + Number(count), isClosed: false });
      return;
    }
    if (line.startsWith('test result: ') && depth > 0 && --depth === 0) {
      for (const name of listed.filter((each) => section.statuses.has(each)))
        section.statuses.set(name, 'failed');
      [section.isClosed, printing, listed] = [true, undefined, []];
      return;
    }
    const [, name, outcome = ''] = depth === 1 && printing === undefined ? (RESULT.exec(line) ?? []) : [];
    const heading = depth === 1 ? /^---- (.+) stdout ----$/.exec(line)?.[1] : undefined;
    const stuck = STUCK.exec(line)?.[1];
    if (stuck) section.stuck.set(stuck, 'failed');
    if (name !== undefined) {
      section.stuck.delete(name);
      if (!section.statuses.has(name)) section.missing--;
      section.statuses.set(
        name,
        outcome.startsWith('ignored') ? 'skipped' : outcome === 'FAILED' ? 'failed' : 'passed',
      );
    } else if (heading) printing = heading;
    else if (depth === 1 && line === 'failures:') [printing, listed] = [undefined, []];
    else if (printing) section.printed.set(printing, `${section.printed.get(printing) ?? ''}${line}\n`);
    else if (line.startsWith('    ')) listed.push(line.slice(4));
  }
}
