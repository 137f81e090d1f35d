import { buildId, type Change, sha256 } from '@gatebench/base';
import { diffManifests, type Manifest, type Snapshot } from '@gatebench/manifest';
import type { Gate } from './gate.js';
import { outputSelection } from './outputs.js';
import { type Fingerprint, type Manifests, noFiles, type Receipts } from './receipts.js';
import { filesOf, selectionsOf, type Target } from './target.js';

/** One gate of one unit, and all that it would be judged on right now. */
export interface Subject extends Target, Manifests {
  /** Tells it from every other gate and unit. */
  key: string;
  snapshot: Snapshot;
  outputs: Manifest | undefined;
  fingerprint: Fingerprint;
}

interface Observer {
  root: string;
  snapshot: Snapshot;
  receipts: Receipts;
}

const definitions = new WeakMap<Gate, string>();

export function definitionOf(gate: Gate): string {
  let digest = definitions.get(gate);
  if (digest === undefined) {
    const {
      kind,
      version,
      includeIgnored,
      outputs,
      check: { traits },
    } = gate;
    digest = sha256(
      JSON.stringify([kind, version, traits?.kind, traits?.version, filesOf(gate), includeIgnored, outputs]),
    );
    definitions.set(gate, digest);
  }
  return digest;
}

export function envOf({ env = [] }: Gate, { blind }: Receipts): Record<string, string> {
  return Object.fromEntries(
    env.map((name) => [name, blind(JSON.stringify([name, process.env[name]])) ?? '']),
  );
}

export async function observe(target: Target, { root, snapshot, receipts }: Observer): Promise<Subject> {
  const { gate, unit, dependencies } = target;
  const selections = await selectionsOf(target, root, snapshot);
  const files = await snapshot.manifest(selections.covered);
  const inputs = selections.inputs ? await snapshot.manifest(selections.inputs) : noFiles();
  const outputs = gate.outputs && (await snapshot.manifest(outputSelection(gate.outputs, unit)));
  const upstream = new Map<string, Manifest>();
  for (const [name, selection] of selections.upstream) upstream.set(name, await snapshot.manifest(selection));
  return {
    gate,
    unit,
    dependencies,
    snapshot,
    files,
    inputs,
    outputs,
    upstream,
    key: `${unit}\0${gate.name}`,
    fingerprint: {
      runtime: buildId(),
      definition: definitionOf(gate),
      env: envOf(gate, receipts),
      inputs: inputs.digest,
      files: files.digest,
      ...(outputs && { outputs: outputs.digest }),
      ...(upstream.size > 0 && {
        upstream: Object.fromEntries([...upstream].map(([name, { digest }]) => [name, digest])),
      }),
    },
  };
}

/** The keys whose values differ, or that only one side has. */
export function differingKeys(a: Record<string, string> = {}, b: Record<string, string> = {}): string[] {
  return Object.keys({ ...a, ...b }).filter((key) => a[key] !== b[key]);
}

/** Why a receipt is not about this gate as it is now defined, whatever its files hold. */
export function whyRedefined(receipt: Fingerprint, now: Fingerprint): string | undefined {
  if (receipt.runtime !== now.runtime) return `Gatebench changed from ${receipt.runtime} to ${now.runtime}`;
  if (receipt.definition !== now.definition) return 'its definition changed';
  const [variable] = differingKeys(receipt.env, now.env);
  if (variable !== undefined) return `the variable ${variable} changed`;
  return receipt.inputs === now.inputs ? undefined : 'a file that its definition names changed';
}

/** Each path once. A manifest that `before` lacks gives no changes. */
export function changesBetween(before: Partial<Manifests>, after: Manifests): Change[] {
  const diff = (old: Manifest | undefined, now: Manifest) => (old ? diffManifests(old, now) : []);
  // A file that only left the list of inputs, or joined it, is still among the gate's files.
  const isListed = (path: string) => before.files?.paths.includes(path) && after.files.paths.includes(path);
  const changes = [
    ...diff(before.inputs, after.inputs).filter(({ path }) => !isListed(path)),
    ...diff(before.files, after.files),
    ...[...after.upstream].flatMap(([name, now]) => diff(before.upstream?.get(name), now)),
  ];
  return [...new Map(changes.map((change) => [change.path, change])).values()];
}
