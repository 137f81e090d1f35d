about: A file that no gate covers reopens nothing
tree: ../trees/ready
expect:
  ok: true
next:
  - files:
      notes.md: |
        Call the printer.
    expect:
      ok: true
      ran: []
