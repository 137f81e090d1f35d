about: Writing the same bytes again reopens nothing
tree: ../trees/ready
expect:
  ok: true
next:
  - files:
      letters/harbor/draft.md: |
        Dear Marta,

        Invoice 4471 for $2,300 was due on March 14. Please pay it within 5 days.

        Regards,
        Daniel
    expect:
      ok: true
      ran: []
