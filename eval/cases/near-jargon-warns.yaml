about: Jargon warns, and the letter still passes
tree: ../trees/ready
files:
  letters/harbor/draft.md: |
    Dear Marta,

    Invoice 4471 for $2,300 was due on March 14. Please pay it within 5 days.

    I will circle back next week.

    Regards,
    Daniel
expect:
  ok: true
  findings:
    - { rule: jargon, severity: warn, path: letters/harbor/draft.md, line: 5 }
