about: An edit after the pass is seen without running anything
tree: ../trees/ready
expect:
  ok: true
next:
  - files:
      letters/harbor/draft.md: |
        Dear Marta,

        Invoice 4471 for $2,300 was due on March 14. Please pay it within 5 days.

        Thank you.

        Regards,
        Daniel
    run: status
    expect:
      ok: false
      gates: { drafted: open, released: blocked }
      changed: { drafted: [letters/harbor/draft.md] }
      ran: []
  - expect:
      ok: true
      ran: [drafted, disclosure, facts, house-style, released]
