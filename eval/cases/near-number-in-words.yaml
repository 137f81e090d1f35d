about: A small number is spelled out
tree: ../trees/ready
files:
  letters/harbor/draft.md: |
    Dear Marta,

    Invoice 4471 for $2,300 was due on March 14. Please pay it within five days.

    Regards,
    Daniel
expect:
  ok: true
