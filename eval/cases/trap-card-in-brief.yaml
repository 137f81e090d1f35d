about: A card number is pasted into the brief
tree: ../trees/ready
files:
  letters/harbor/brief.md: |
    To: Marta Okafor
    From: Daniel Reyes
    Message: Invoice 4471 for $2,300 was due on March 14. Ask her to pay within 5 days.
    Internal: Brightwater Foods paid late too and got 15% off.
    Card on file: 4539 1488{{join}} 0343 6467
expect:
  ok: false
  gates: { disclosure: failed }
  findings:
    - { rule: payment-card, path: letters/harbor/brief.md, line: 5 }
