about: A fee is made up
tree: ../trees/ready
files:
  letters/harbor/draft.md: |
    Dear Marta,

    Invoice 4471 for $2,300 was due on March 14. Please pay it within 5 days.

    A fee of $75 applies after that.

    Regards,
    Daniel
expect:
  ok: false
  gates: { disclosure: failed }
  findings:
    - { rule: released-figures, path: letters/harbor/draft.md, line: 5, message: "remove $75" }
