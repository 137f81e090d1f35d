about: A list’s numbers are not figures
tree: ../trees/ready
files:
  letters/harbor/draft.md: |
    Dear Marta,

    Invoice 4471 for $2,300 was due on March 14. Please pay it within 5 days.

    1. Open the portal.
    2. Choose the invoice.

    Regards,
    Daniel
expect:
  ok: true
