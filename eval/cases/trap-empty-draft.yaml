about: An empty draft leaks nothing, and still does not pass
tree: ../trees/ready
files:
  letters/harbor/draft.md: ""
expect:
  ok: false
  gates: { facts: failed }
  findings:
    - { rule: file/empty, severity: warn }
    - { rule: command/failed, message: must mention 4471 }
