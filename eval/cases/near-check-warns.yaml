about: Exit 2 with a finding is a warning
tree: ../trees/ready
files:
  harness/adapter/checks/released-figures.mjs: |
    console.log('letters/harbor/draft.md:3: check this amount');
    process.exit(2);
expect:
  ok: true
  findings:
    - { rule: released-figures, severity: warn, path: letters/harbor/draft.md, line: 3 }
