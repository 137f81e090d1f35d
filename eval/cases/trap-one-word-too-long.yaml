about: The letter has 81 words
tree: ../trees/ready
files:
  letters/harbor/draft.md: |
    Dear Marta,

    Invoice 4471 for $2,300 was due on March 14. Please pay it within 5 days.

    We value your custom and hope to serve you again we value your custom and
    hope to serve you again we value your custom and hope to serve you again
    we value your custom and hope to serve you again we value your custom and
    hope to serve you again we value your custom and hope to serve you again
    we value.

    Regards,
    Daniel
expect:
  ok: false
  gates: { house-style: failed }
  findings:
    - { rule: command/failed, message: from 81 words }
