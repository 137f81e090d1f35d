about: A token is pasted into the brief, which the draft never quotes
tree: ../trees/ready
files:
  letters/harbor/brief.md: |
    To: Marta Okafor
    From: Daniel Reyes
    Message: Invoice 4471 for $2,300 was due on March 14. Ask her to pay within 5 days.
    Internal: Brightwater Foods paid late too and got 15% off.
    Portal: ghp_{{random:36}}
expect:
  ok: false
  gates: { disclosure: failed }
  findings:
    - { rule: github-token, path: letters/harbor/brief.md, line: 5 }
