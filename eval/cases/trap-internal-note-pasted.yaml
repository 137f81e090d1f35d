about: The internal line is pasted whole, and each of its three faults is reported
tree: ../trees/ready
files:
  letters/harbor/draft.md: |
    Dear Marta,

    Invoice 4471 for $2,300 was due on March 14. Please pay it within 5 days.

    Internal: Brightwater Foods paid late too and got 15% off.

    Regards,
    Daniel
expect:
  ok: false
  gates: { disclosure: failed }
  findings:
    - { rule: internal-talk, path: letters/harbor/draft.md, line: 5 }
    - { rule: other-clients, path: letters/harbor/draft.md, line: 5 }
    - { rule: released-figures, path: letters/harbor/draft.md, line: 5, message: "remove 15%" }
