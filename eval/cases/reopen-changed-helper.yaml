about: A change to a module that the checks import reopens them
tree: ../trees/ready
expect:
  ok: true
next:
  - files:
      harness/adapter/checks/brief.mjs: |
        export {};
    run: status
    expect:
      ok: false
      gates: { disclosure: open }
