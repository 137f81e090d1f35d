about: A link’s text is not a template slot
tree: ../trees/ready
files:
  letters/harbor/draft.md: |
    Dear Marta,

    Invoice 4471 for $2,300 was due on March 14. Please pay it within 5 days.

    You can [pay online](https://example.com/pay).

    Regards,
    Daniel
expect:
  ok: true
