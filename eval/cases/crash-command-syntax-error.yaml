about: A gate’s script does not parse
tree: ../trees/ready
files:
  harness/adapter/checks/facts.mjs: |
    const = 1;
expect:
  ok: false
  gates: { facts: failed, released: blocked }
  findings:
    - { rule: command/failed, message: SyntaxError }
