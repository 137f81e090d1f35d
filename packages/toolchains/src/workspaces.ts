import { remembered } from '@gatebench/base';
import { cargoLayout } from './cargo/layout.js';
import { goLayout } from './go/layout.js';
import { javascriptLayout } from './javascript/layout.js';
import type { Layout } from './layout.js';
import { mavenLayout } from './maven/layout.js';
import { pythonLayout } from './python/layout.js';
import { isInside, type ListedTree, pathFrom, upFrom } from './tree.js';

const LAYOUTS = [javascriptLayout, cargoLayout, goLayout, pythonLayout, mavenLayout];

/** What a unit depends on beyond its own folder. Paths start at the root, which is `''`. */
export interface UnitInputs {
  /** The projects that it depends on, however indirectly. Mostly folders; a packed dependency is a file. */
  needs: string[];
  /** For a workspace's member: all that lies in `folder` and in no member, such as the lockfile and shared settings. */
  shared: { folder: string; except: string[] }[];
}

function graphOf(layout: Layout, tree: ListedTree) {
  const workspaceAt = remembered((top: string) => layout.workspace(tree, top));
  /** The outermost, since Maven's modules nest. */
  const workspaceOf = (folder: string) =>
    upFrom(folder)
      .map(workspaceAt)
      .findLast((workspace) => workspace?.members.some((member) => member.folder === folder));
  const isProject = (folder: string) => tree.read(pathFrom(folder, layout.manifest)) !== undefined;
  const needs = remembered((folder: string) =>
    isProject(folder) ? layout.needs(tree, folder, workspaceOf(folder)).filter(isInside) : [],
  );
  return { needs, workspaceOf: (folder: string) => (isProject(folder) ? workspaceOf(folder) : undefined) };
}

/** Reads the manifests, and runs nothing. Throws a `UserError` that names one that does not parse. */
export function unitInputs(tree: ListedTree, units: readonly string[]): Map<string, UnitInputs> {
  const graphs = LAYOUTS.map((layout) => graphOf(layout, tree));
  function inputsOf(unit: string): UnitInputs {
    const reached = new Set([unit]);
    for (const folder of reached) {
      for (const graph of graphs) for (const need of graph.needs(folder)) reached.add(need);
    }
    const shared = graphs
      .flatMap((graph) => graph.workspaceOf(unit) ?? [])
      .map(({ folder, members }) => ({
        folder,
        except: members.map((member) => member.folder).filter((member) => member !== folder),
      }));
    return { needs: [...reached].slice(1).sort(), shared };
  }
  return new Map(units.map((unit) => [unit, inputsOf(unit)]));
}
