about: A leak added after the pass is caught, and taking it out passes again
tree: ../trees/ready
expect:
  ok: true
next:
  - files:
      letters/harbor/draft.md: |
        Dear Marta,

        Invoice 4471 for $2,300 was due on March 14. Please pay it within 5 days.

        Norvale has paid.

        Regards,
        Daniel
    expect:
      ok: false
      gates: { disclosure: failed }
      findings:
        - { rule: other-clients, path: letters/harbor/draft.md, line: 5 }
  - files:
      letters/harbor/draft.md: |
        Dear Marta,

        Invoice 4471 for $2,300 was due on March 14. Please pay it within 5 days.

        Regards,
        Daniel
    expect:
      ok: true
