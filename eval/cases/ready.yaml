about: A finished letter earns all five gates, although its brief names another client
tree: ../trees/ready
expect:
  ok: true
  gates: { drafted: passed, disclosure: passed, facts: passed, house-style: passed, released: passed }
  ran: [drafted, disclosure, facts, house-style, released]
