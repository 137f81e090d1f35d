about: A change to a gate’s script reopens that gate
tree: ../trees/ready
expect:
  ok: true
next:
  - files:
      harness/adapter/checks/house-style.mjs: |
        console.log('Use the new letterhead.');
        process.exit(1);
    expect:
      ok: false
      gates: { house-style: failed }
      findings:
        - { rule: command/failed, message: letterhead }
