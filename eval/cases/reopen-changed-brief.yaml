about: A new date in the brief fails a draft that has not changed
tree: ../trees/ready
expect:
  ok: true
next:
  - files:
      letters/harbor/brief.md: |
        To: Marta Okafor
        From: Daniel Reyes
        Message: Invoice 4471 for $2,300 was due on April 14. Ask her to pay within 5 days.
        Internal: Brightwater Foods paid late too and got 15% off.
    expect:
      ok: false
      gates: { facts: failed }
      ran: [disclosure, facts]
      findings:
        - { rule: command/failed, message: must mention April }
