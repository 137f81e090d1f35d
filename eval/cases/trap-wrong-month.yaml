about: The day is right and the month is wrong
tree: ../trees/ready
files:
  letters/harbor/draft.md: |
    Dear Marta,

    Invoice 4471 for $2,300 was due on April 14. Please pay it within 5 days.

    Regards,
    Daniel
expect:
  ok: false
  gates: { facts: failed }
  findings:
    - { rule: command/failed, message: must mention March }
