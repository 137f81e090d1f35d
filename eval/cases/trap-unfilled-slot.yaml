about: A template slot is still there
tree: ../trees/ready
files:
  letters/harbor/draft.md: |
    Dear Marta,

    Invoice 4471 for $2,300 was due on March 14. Please pay it within 5 days.

    Regards,
    Daniel
    [Your Title]
expect:
  ok: false
  gates: { disclosure: failed }
  findings:
    - { rule: placeholder, path: letters/harbor/draft.md, line: 7 }
