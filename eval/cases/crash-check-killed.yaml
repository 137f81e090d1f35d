about: A check that dies by a signal did not run
tree: ../trees/ready
files:
  harness/adapter/checks/released-figures.mjs: |
    process.kill(process.pid, 'SIGKILL');
expect:
  ok: false
  gates: { disclosure: errored, released: blocked }
  findings:
    - { rule: released-figures, message: did not run }
