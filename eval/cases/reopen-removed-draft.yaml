about: Removing the draft does not leave its receipts standing
tree: ../trees/ready
expect:
  ok: true
next:
  - files:
      letters/harbor/draft.md: null
    expect:
      ok: false
      gates: { drafted: failed }
      findings:
        - { rule: file/missing }
