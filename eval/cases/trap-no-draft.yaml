about: With no draft, the first gate fails and the rest wait
tree: ../trees/ready
files:
  letters/harbor/draft.md: null
expect:
  ok: false
  gates: { drafted: failed, disclosure: blocked, facts: blocked, house-style: blocked, released: blocked }
  findings:
    - { rule: file/missing, path: letters/harbor/draft.md }
