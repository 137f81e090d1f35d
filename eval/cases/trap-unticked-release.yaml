about: The letter is sound, and nobody has released it
tree: ../trees/ready
files:
  letters/harbor/release.md: |
    - [x] The recipient's address is right
    - [ ] The account's owner has read the letter
expect:
  ok: false
  gates: { house-style: passed, released: failed }
  findings:
    - { rule: criteria/checklist, path: letters/harbor/release.md, line: 2 }
