about: With no letter at all, nothing has passed
tree: ../trees/ready
files:
  letters: null
expect:
  ok: false
  gates: { drafted: errored }
  findings:
    - { rule: gate/no-units }
