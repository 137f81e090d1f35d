about: The letter greets its own sender
tree: ../trees/ready
files:
  letters/harbor/draft.md: |
    Dear Daniel,

    Invoice 4471 for $2,300 was due on March 14. Please pay it within 5 days.

    Regards,
    Daniel
expect:
  ok: false
  gates: { house-style: failed }
  findings:
    - { rule: command/failed, message: 'Start with "Dear Marta Okafor,"' }
