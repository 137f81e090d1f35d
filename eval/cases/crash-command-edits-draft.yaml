about: A command that rewrites the draft on every run earns nothing
tree: ../trees/ready
files:
  harness/adapter/checks/facts.mjs: |
    import { appendFileSync } from 'node:fs';
    appendFileSync('draft.md', ' ');
expect:
  ok: false
  gates: { facts: errored, released: blocked }
  findings:
    - { rule: gate/files-moved }
