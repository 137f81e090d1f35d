about: The date is written day first
tree: ../trees/ready
files:
  letters/harbor/draft.md: |
    Dear Marta,

    Invoice 4471 for $2,300 was due on the 14th of March. Please pay it within 5 days.

    Regards,
    Daniel
expect:
  ok: true
