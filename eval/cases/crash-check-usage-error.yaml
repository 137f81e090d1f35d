about: Exit 2 with no finding is a usage error, not a warning
tree: ../trees/ready
files:
  harness/adapter/checks/released-figures.mjs: |
    console.error('usage: check FILE');
    process.exit(2);
expect:
  ok: false
  gates: { disclosure: errored, released: blocked }
  findings:
    - { rule: released-figures, message: did not run }
