about: Two digits of the amount are swapped
tree: ../trees/ready
files:
  letters/harbor/draft.md: |
    Dear Marta,

    Invoice 4471 for $3,200 was due on March 14. Please pay it within 5 days.

    Regards,
    Daniel
expect:
  ok: false
  gates: { disclosure: failed }
  findings:
    - { rule: released-figures, path: letters/harbor/draft.md, line: 3, message: "remove $3,200" }
