import { testsBy, unlessOnPath } from '../checks/common.js';
import type { Detect } from '../checks/types.js';
import { unitGlobs } from '../checks/units.js';
import { pathFrom } from '../tree.js';
import { stringsOf, tableAt } from '../values.js';
import { cargoLayout, readCrate } from './layout.js';

const FOR_NIGHTLY = /^#!\[cfg_attr\(\s*feature\s*=[^,]*,\s*feature\(/m;
const DENIES = /-D ?warnings|--deny[ =]warnings/;

/** CI often makes warnings errors through a variable. RUSTFLAGS itself would make Cargo rebuild everything for the tests. */
function withDenials(
  argv: string[],
  { RUSTFLAGS = '', RUSTDOCFLAGS = '' }: Record<string, string>,
): string[] {
  if (argv.includes('doc') && DENIES.test(RUSTDOCFLAGS)) return ['env', 'RUSTDOCFLAGS=-Dwarnings', ...argv];
  if (!argv.includes('clippy') || !DENIES.test(RUSTFLAGS) || DENIES.test(argv.join(' '))) return argv;
  return [...argv, ...(argv.includes('--') ? [] : ['--']), '-Dwarnings'];
}

/** A feature may need the nightly compiler, which CI then has for that one step. */
function lacksNightly(
  tree: Parameters<Detect>[1]['tree'],
  folder: string,
  members: readonly string[],
): boolean {
  const holds = (pattern: RegExp, home: string, name: string) =>
    pattern.test(tree.read(pathFrom(home, name)) ?? '');
  const isPinned = ['rust-toolchain', 'rust-toolchain.toml'].some((name) => holds(/nightly/, folder, name));
  return !isPinned && [folder, ...members].some((home) => holds(FOR_NIGHTLY, home, 'src/lib.rs'));
}

export const cargo: Detect = (folder, survey) => {
  const manifest = readCrate(survey.tree, folder);
  if (!manifest) return undefined;
  const members = cargoLayout.workspace(survey.tree, folder)?.members.map((member) => member.folder) ?? [];
  const inCi = survey.ci.steps.filter(
    ({ argv, folder: at }) => at === folder && argv[0] === 'cargo' && argv.includes('test'),
  );
  const hasAll = inCi.some(({ argv }) => argv.includes('--all-features'));
  const features = hasAll && !lacksNightly(survey.tree, folder, members) ? ['--all-features'] : [];
  const globs = stringsOf(tableAt(manifest.workspace).members);
  // The top cannot be a unit, and with a package there a bare `cargo test` leaves the other members out.
  const tests =
    members.length > 1 && !manifest.package
      ? {
          ...testsBy(['cargo', 'test', ...features], folder),
          whole: ['cargo', 'test', '--workspace', ...features],
          folders: members,
          units: unitGlobs(folder, globs, members, survey),
        }
      : testsBy(['cargo', 'test', ...(manifest.workspace ? ['--workspace'] : []), ...features], folder);
  return {
    tool: 'cargo',
    members,
    candidates: [tests],
    launch(argv, env) {
      if (argv[0] !== 'cargo') return undefined;
      const part = argv.find((word) => word === 'clippy' || word === 'fmt');
      const obstacle = argv[1]?.startsWith('+')
        ? `it needs the toolchain ${argv[1]}`
        : part && unlessOnPath(`cargo-${part}`, survey);
      return { command: withDenials(argv, env), obstacle };
    },
    install: [],
    leftovers: [pathFrom(folder, 'target/**')],
  };
};
