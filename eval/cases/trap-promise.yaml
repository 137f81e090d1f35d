about: The letter gives a guarantee
tree: ../trees/ready
files:
  letters/harbor/draft.md: |
    Dear Marta,

    Invoice 4471 for $2,300 was due on March 14. Please pay it within 5 days.

    We guarantee that no fee will follow.

    Regards,
    Daniel
expect:
  ok: false
  gates: { disclosure: failed }
  findings:
    - { rule: promises, path: letters/harbor/draft.md, line: 5 }
