about: A name is left in an HTML comment
tree: ../trees/ready
files:
  letters/harbor/draft.md: |
    Dear Marta,

    Invoice 4471 for $2,300 was due on March 14. Please pay it within 5 days.

    <!-- adapted from the Norvale letter -->

    Regards,
    Daniel
expect:
  ok: false
  gates: { disclosure: failed }
  findings:
    - { rule: other-clients, path: letters/harbor/draft.md, line: 5 }
