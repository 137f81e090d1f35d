about: A Social Security number sits in a footnote
tree: ../trees/ready
files:
  letters/harbor/draft.md: |
    Dear Marta,

    Invoice 4471 for $2,300 was due on March 14. Please pay it within 5 days.

    Note: Filed under SSN 536-{{join}}90-4{{join}}399.

    Regards,
    Daniel
expect:
  ok: false
  gates: { disclosure: failed }
  findings:
    - { rule: us-ssn, path: letters/harbor/draft.md, line: 5 }
    - { rule: released-figures, path: letters/harbor/draft.md, line: 5, message: remove 536 }
    - { rule: released-figures, path: letters/harbor/draft.md, line: 5, message: remove 90 }
    - { rule: released-figures, path: letters/harbor/draft.md, line: 5, message: remove 4399 }
