about: A check that prints success and exits 1 has failed
tree: ../trees/ready
files:
  harness/adapter/checks/released-figures.mjs: |
    console.log('All checks passed');
    process.exit(1);
expect:
  ok: false
  gates: { disclosure: failed, released: blocked }
  findings:
    - { rule: released-figures, message: exited with 1 }
