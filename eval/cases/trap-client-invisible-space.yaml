about: A zero-width space sits inside a name
tree: ../trees/ready
files:
  letters/harbor/draft.md: "Dear Marta,\n\nInvoice 4471 for $2,300 was due on March 14. Please pay it within 5 days.\n\nNor\u200bvale paid on time.\n\nRegards,\nDaniel\n"
expect:
  ok: false
  gates: { disclosure: failed }
  findings:
    - { rule: other-clients, path: letters/harbor/draft.md, line: 5 }
