about: A gate’s command dies by a signal
tree: ../trees/ready
files:
  harness/adapter/checks/house-style.mjs: |
    process.kill(process.pid, 'SIGKILL');
expect:
  ok: false
  gates: { house-style: errored, released: blocked }
  findings:
    - { rule: command/signal }
