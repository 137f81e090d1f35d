about: A note to self is still there
tree: ../trees/ready
files:
  letters/harbor/draft.md: |
    Dear Marta,

    Invoice 4471 for $2,300 was due on March 14. Please pay it within 5 days.

    TODO add the bank details

    Regards,
    Daniel
expect:
  ok: false
  gates: { disclosure: failed }
  findings:
    - { rule: placeholder, path: letters/harbor/draft.md, line: 5 }
