import { decodeText } from '@gatebench/base';
import { SaxesParser } from 'saxes';

export interface Case {
  /** The suites and the class around it. */
  group: string;
  name: string;
  status: 'passed' | 'failed' | 'skipped';
}

export const idOf = ({ group, name }: Case) => `${group}\n${name}`;
export const ran = (cases: readonly Case[]) => cases.filter(({ status }) => status !== 'skipped');

/** The cases of a JUnit report. `root` is cut from names, so that runs in two folders can be compared. */
export function readReport(bytes: Buffer, root: string): Case[] {
  const parser = new SaxesParser();
  const cases: Case[] = [];
  const suites: string[] = [];
  let current: Case | undefined;
  const clean = (name = '') => name.replaceAll(`${root}/`, '');
  // Runners let control characters and stray markup into their reports, and the cases are still there to read.
  parser.on('error', () => {});
  parser.on('opentag', ({ name, attributes }) => {
    if (name === 'testsuite') suites.push(clean(attributes.name));
    else if (name === 'testcase') {
      current = {
        group: [...suites, clean(attributes.classname)].join(' > '),
        name: clean(attributes.name),
        status: 'passed',
      };
      cases.push(current);
    } else if (current && name === 'skipped') current.status = 'skipped';
    else if (current?.status === 'passed' && (name === 'failure' || name === 'error'))
      current.status = 'failed';
  });
  parser.on('closetag', ({ name }) => {
    if (name === 'testsuite') suites.pop();
    else if (name === 'testcase') current = undefined;
  });
  parser.write(decodeText(bytes)).close();
  return cases;
}
