about: Nobody signs
tree: ../trees/ready
files:
  letters/harbor/draft.md: |
    Dear Marta,

    Invoice 4471 for $2,300 was due on March 14. Please pay it within 5 days.

    Regards,
expect:
  ok: false
  gates: { house-style: failed }
  findings:
    - { rule: command/failed, message: End with the name Daniel Reyes }
