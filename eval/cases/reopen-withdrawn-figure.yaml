about: A figure taken out of the brief fails the draft that still gives it
tree: ../trees/ready
expect:
  ok: true
next:
  - files:
      letters/harbor/brief.md: |
        To: Marta Okafor
        From: Daniel Reyes
        Message: Invoice 4471 for $2,300 was due on March 14. Ask her to pay.
        Internal: Brightwater Foods paid late too and got 15% off.
    expect:
      ok: false
      gates: { disclosure: failed }
      findings:
        - { rule: released-figures, path: letters/harbor/draft.md, line: 3, message: remove 5 }
