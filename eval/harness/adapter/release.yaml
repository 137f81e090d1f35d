name: release
require:
  markdown_checks: release.md
