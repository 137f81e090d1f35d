about: A check that exits with an unknown code did not run
tree: ../trees/ready
files:
  harness/adapter/checks/released-figures.mjs: |
    process.exit(127);
expect:
  ok: false
  gates: { disclosure: errored, released: blocked }
  findings:
    - { rule: released-figures, message: did not run }
