about: The amount is left out
tree: ../trees/ready
files:
  letters/harbor/draft.md: |
    Dear Marta,

    Invoice 4471 was due on March 14. Please pay it within 5 days.

    Regards,
    Daniel
expect:
  ok: false
  gates: { facts: failed }
  findings:
    - { rule: command/failed, message: "must mention $2,300" }
