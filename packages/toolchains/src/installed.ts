import { type Finding, groupBy, someOf, UserError } from '@gatebench/base';
import { programOf } from './commands/program.js';
import type { Step } from './commands/types.js';
import { javascriptMismatches } from './javascript/installed.js';
import type { Mismatch } from './mismatch.js';
import { pythonCopies, pythonMismatches } from './python/installed.js';
import { diskTree, isInside, pathFrom, type Tree, upFrom } from './tree.js';

const USES_PACKAGES = /^(node|npm|npx|pnpm|yarn|bun|bunx)$/;
const INSTALLERS = /^(npm|pnpm|yarn|bun|pip3?|poetry|uv|python[\d.]*)$/;

const installs = ({ argv }: Step) =>
  INSTALLERS.test(programOf(argv)) && argv.slice(1, 4).some((word) => /^(install|i|ci|sync)$/.test(word));

function packageOf(tree: Tree, step: Step): string[] {
  const uses = [step.argv, ...step.via].some(
    (argv) => USES_PACKAGES.test(programOf(argv)) || argv[0]?.includes('node_modules/'),
  );
  const homes = uses ? upFrom(step.folder) : [];
  return homes.filter((folder) => tree.read(pathFrom(folder, 'package.json')) !== undefined).slice(0, 1);
}

function findingOf(path: string, mismatches: Mismatch[]): Finding {
  const described = mismatches.map(
    ({ name, wanted, installed }) => `${`${name} ${wanted}`.trim()} (${installed ?? 'none'} is installed)`,
  );
  const lines = new Set(
    mismatches.map(({ install }) => `\`${install.line}\`${install.folder && ` in ${install.folder}`}`),
  );
  return {
    rule: 'installed/mismatch',
    severity: 'fatal',
    path: isInside(path) ? path : undefined,
    message: `${isInside(path) ? '' : `${path} `}asks for ${someOf([...new Set(described)], 3)}`,
    fix: `run ${someOf([...lines], 3)}`,
  };
}

/**
 * Where a manifest or a lockfile disagrees with the packages that these steps would load. It reads files and runs
 * nothing. Cargo, Go, Maven, Gradle and `uv run` fetch what they need, so they cannot disagree.
 */
export function notInstalled(
  root: string,
  steps: readonly Step[],
  env: NodeJS.ProcessEnv = process.env,
): Finding[] {
  if (steps.some(installs)) return [];
  const tree = diskTree(root);
  try {
    const mismatches = [
      ...javascriptMismatches(
        tree,
        steps.flatMap((step) => packageOf(tree, step)),
      ),
      ...steps.flatMap((step) => pythonMismatches(root, tree, step, env)),
    ];
    return [
      ...[...groupBy(mismatches, ({ path }) => path)].map(([path, own]) => findingOf(path, own)),
      ...steps.flatMap((step) => pythonCopies(root, tree, step, env)),
    ];
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const message = `${error.problem}, so it was not compared with what is installed`;
    return [{ rule: 'installed/unread', severity: 'warn', ...error.place, message, fix: error.fix }];
  }
}
