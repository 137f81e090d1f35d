about: A brief with no message stops the check that needs it
tree: ../trees/ready
files:
  letters/harbor/brief.md: |
    To: Marta
    From: Daniel
expect:
  ok: false
  gates: { disclosure: errored, released: blocked }
  findings:
    - { rule: released-figures, message: 'no "message:" line' }
