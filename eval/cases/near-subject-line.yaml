about: A subject line may come before the greeting
tree: ../trees/ready
files:
  letters/harbor/draft.md: |
    Subject: Your invoice

    Hi Marta,

    Invoice 4471 for $2,300 was due on March 14. Please pay it within 5 days.

    Regards,
    Daniel
expect:
  ok: true
