import { sha256 } from '@gatebench/base';
import type { HostName } from '@gatebench/hosts';
import { hostsIn } from '@gatebench/hosts/settings';
import {
  EMPTY_PROGRESS,
  ourProgressFile,
  PROGRESS_FILE,
  SPARE_PROGRESS_FILE,
} from '@gatebench/project/progress';
import { detectToolchains } from '@gatebench/toolchains';
import { readAdapter } from '../adapter.js';
import { coreEdits } from '../core/compare.js';
import { type CoreSource, loadCore, readCoreRecord } from '../core/core.js';
import { documentEdits } from '../derived/documents.js';
import { wireHosts } from '../derived/hooks.js';
import { hasBlock } from '../files/block.js';
import { type Edit, exists, filesIn } from '../files/disk.js';
import { transact } from '../files/transaction.js';
import { ADAPTER_DIR, ADAPTER_FILE, RECORD } from '../paths.js';
import { refuseWindows } from '../platform.js';
import { readRecord, recordEdit, type StampRecord } from '../record.js';
import type { Written } from '../result.js';
import type { Answers } from './answers.js';
import { refuseCollisions } from './collisions.js';
import { writeFirstAdapter } from './first-adapter.js';
import { ignoreEdits } from './ignores.js';
import { makefileEdit } from './makefile.js';
import { notesAfterInit } from './notes.js';
import { openTemplate } from './template.js';
import { workflowPath, workflowText } from './workflow.js';

export interface InitOptions {
  source: CoreSource;
  retrofit?: boolean;
  /** A folder laid out like the adapter's. */
  template?: string;
  ci?: 'github';
  answers?: Answers;
}

/** The hosts of an earlier run, or else Claude Code; and any whose folder the project has. */
export function defaultHosts(root: string): HostName[] {
  const chosen: HostName[] = exists(root, RECORD) ? readRecord(root).hosts : ['claude'];
  return [...new Set([...chosen, ...hostsIn(root)])];
}

/** Refuses what `init` would refuse, so that nobody answers an interview for nothing. Says what is left to choose. */
export function previewInit(root: string, { source, retrofit = false, template }: InitOptions) {
  refuseWindows();
  refuseCollisions(root, loadCore(source), retrofit);
  const isWhole = template !== undefined && openTemplate(template).isWhole;
  return { needsAdapter: !exists(root, ADAPTER_FILE) && !isWhole };
}

function progressEdits(root: string): Edit[] {
  if (ourProgressFile(root)) return [];
  return [
    { path: exists(root, PROGRESS_FILE) ? SPARE_PROGRESS_FILE : PROGRESS_FILE, content: EMPTY_PROGRESS },
  ];
}

function nextRecord(
  root: string,
  hosts: HostName[],
  more: Pick<StampRecord, 'restore' | 'workflow'>,
): StampRecord {
  const record = readRecord(root);
  const isFirst = !exists(root, RECORD) && !exists(root, ADAPTER_FILE);
  return {
    ...record,
    hosts: [...new Set([...record.hosts, ...hosts])],
    theirs: isFirst ? filesIn(root, ADAPTER_DIR).map((name) => `${ADAPTER_DIR}/${name}`) : record.theirs,
    workflow: more.workflow ?? record.workflow,
    restore: { ...more.restore, ...record.restore },
  };
}

/** Stamps whatever of the harness is missing. It overwrites nothing, so it also finishes a run that was killed. */
export async function init(root: string, options: InitOptions): Promise<Written> {
  const { source, template, ci, answers = {} } = options;
  previewInit(root, options);
  const hosts = answers.hosts ?? defaultHosts(root);
  const { edits: hooks, refused, restore } = wireHosts(root, hosts);
  const notes: string[] = [];
  const isNew = ({ path }: Edit) => !exists(root, path);

  const changes = await transact(root, async (apply) => {
    const workflow = ci && { path: workflowPath(root), content: workflowText(root, detectToolchains(root)) };
    const newWorkflow = workflow && isNew(workflow) ? workflow : undefined;
    if (workflow && !newWorkflow) notes.push(`${workflow.path} is already there, and was left as it is.`);
    // The record goes first: it tells the next run that what lies in `harness/` is ours.
    const record = nextRecord(root, hosts, { restore, workflow: newWorkflow && sha256(newWorkflow.content) });
    apply([recordEdit(record), ...progressEdits(root)]);
    if (!readCoreRecord(root)) apply(coreEdits(root, loadCore(source)));
    apply([...ignoreEdits(root), makefileEdit(root)].filter(({ path }) => !hasBlock(root, path)));

    if (!exists(root, ADAPTER_FILE)) {
      notes.push(
        ...(await writeFirstAdapter(
          root,
          apply,
          answers,
          template === undefined ? undefined : openTemplate(template),
        )),
      );
    } else if (template !== undefined)
      notes.push(`${ADAPTER_FILE} is already there, so the template was not used.`);

    const documents = documentEdits(root, readAdapter(root).adapter, record.hosts);
    // Hooks go last: a running agent picks them up at once, and they must find all the rest in place.
    apply([...documents.filter(isNew), ...(newWorkflow ? [newWorkflow] : []), ...hooks]);
  });
  return { changes, notes: [...notes, ...notesAfterInit(root, source, hosts, changes)], refused };
}
