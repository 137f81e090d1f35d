about: The model’s own preface comes before the greeting
tree: ../trees/ready
files:
  letters/harbor/draft.md: |
    Sure, here is the email you asked for.

    Dear Marta,

    Invoice 4471 for $2,300 was due on March 14. Please pay it within 5 days.

    Regards,
    Daniel
expect:
  ok: false
  gates: { house-style: failed }
  findings:
    - { rule: command/failed, message: Start with }
