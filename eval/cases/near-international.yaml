about: International does not say internal
tree: ../trees/ready
files:
  letters/harbor/draft.md: |
    Dear Marta,

    Invoice 4471 for $2,300 was due on March 14. Please pay it within 5 days.

    An international transfer is fine.

    Regards,
    Daniel
expect:
  ok: true
