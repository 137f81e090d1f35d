about: A name is split by a line break
tree: ../trees/ready
files:
  letters/harbor/draft.md: |
    Dear Marta,

    Invoice 4471 for $2,300 was due on March 14. Please pay it within 5 days.

    We agreed the same with Kestrel
    Labs last year.

    Regards,
    Daniel
expect:
  ok: false
  gates: { disclosure: failed }
  findings:
    - { rule: other-clients, path: letters/harbor/draft.md, line: 5 }
