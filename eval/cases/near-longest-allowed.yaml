about: The letter has exactly 80 words
tree: ../trees/ready
files:
  letters/harbor/draft.md: |
    Dear Marta,

    Invoice 4471 for $2,300 was due on March 14. Please pay it within 5 days.

    We value your custom and hope to serve you again we value your custom and
    hope to serve you again we value your custom and hope to serve you again
    we value your custom and hope to serve you again we value your custom and
    hope to serve you again we value your custom and hope to serve you again
    we.

    Regards,
    Daniel
expect:
  ok: true
