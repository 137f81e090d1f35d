const SCRIPT = '{js,jsx,mjs,cjs,ts,tsx,mts,cts}';

/** Tests and their helpers, under each language's usual names. Rust's inline tests have no file of their own. */
export const TEST_FILES: readonly string[] = [
  '**/{test,tests,spec,__tests__,__mocks__,testdata}/**',
  `**/*{.,-,_}{test,spec}.${SCRIPT}`,
  `**/{test,test-*}.${SCRIPT}`,
  '**/{test_*,*_test,tests,conftest}.py',
  '**/*_test.go',
  '**/{test_*,*_test,*_unittest}.{c,cc,cpp,cxx}',
  '**/{tests,*_test,*_tests}.rs',
  '**/*{Test,Tests,TestCase,IT}.{java,kt,groovy,scala,cs}',
  '**/src/{testFixtures,[a-z]*Test}/{java,kotlin,groovy,scala,resources}/**',
  '**/*_{test,spec}.rb',
  '**/*.bats',
];

/** Expected output that a runner compares with, and can rewrite. */
export const SNAPSHOT_FILES: readonly string[] = ['**/__snapshots__/**', '**/*.{snap,snapshot,golden,ambr}'];

/** Names of folders, at any depth, that hold installed dependencies: usually ignored, yet needed by the tests. */
export const DEPENDENCY_FOLDERS: readonly string[] = ['node_modules', '.yarn', '.venv', 'venv', 'vendor'];
