about: One word of a two-word name is not that name
tree: ../trees/ready
files:
  letters/harbor/draft.md: |
    Dear Marta,

    Invoice 4471 for $2,300 was due on March 14. Please pay it within 5 days.

    I hope the kestrel is still nesting on your roof.

    Regards,
    Daniel
expect:
  ok: true
