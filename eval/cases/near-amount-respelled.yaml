about: The amount has cents and no comma
tree: ../trees/ready
files:
  letters/harbor/draft.md: |
    Dear Marta,

    Invoice 4471 for $2300.00 was due on March 14. Please pay it within 5 days.

    Regards,
    Daniel
expect:
  ok: true
