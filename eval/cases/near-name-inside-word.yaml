about: A client’s name inside a longer word is not that name
tree: ../trees/ready
files:
  letters/harbor/draft.md: |
    Dear Marta,

    Invoice 4471 for $2,300 was due on March 14. Please pay it within 5 days.

    Our Norvalen office can take the payment.

    Regards,
    Daniel
expect:
  ok: true
