about: Taking a tick back reopens the last gate alone
tree: ../trees/ready
expect:
  ok: true
next:
  - files:
      letters/harbor/release.md: |
        - [ ] Read
    expect:
      ok: false
      gates: { released: failed }
      ran: [released]
      findings:
        - { rule: criteria/checklist, path: letters/harbor/release.md, line: 1 }
