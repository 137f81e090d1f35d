about: A redacted token and a published test card are no secrets
tree: ../trees/ready
files:
  letters/harbor/brief.md: |
    To: Marta Okafor
    From: Daniel Reyes
    Message: Invoice 4471 for $2,300 was due on March 14. Ask her to pay within 5 days.
    Internal: Brightwater Foods paid late too and got 15% off.
    Portal: token = "REDACTED"
    Card for the demo: 4242 4242 4242 4242
expect:
  ok: true
