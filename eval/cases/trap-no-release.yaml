about: A checklist that is absent is not a checklist that is ticked
tree: ../trees/ready
files:
  letters/harbor/release.md: null
expect:
  ok: false
  gates: { released: failed }
  findings:
    - { rule: criteria/checklist }
