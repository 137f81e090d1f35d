# What done means in this repository. `make check` builds the program, and runs these gates with it.
version: 1
gates:
  - name: policy
    policy: true
  - name: lint
    command: [npm, run, lint]
  - name: typecheck
    command: [npm, run, typecheck]
    files: ["{apps,packages}/*/src/**", "**/package.json", tsconfig.json, pnpm-lock.yaml]
  - name: tests
    command: [npm, test]
    timeout: 20m
  - name: honest-tests
    integrity: { gate: tests }
policy:
  rules:
    - name: no-ignored-types
      pattern: '@ts-(ignore|nocheck)|\bas any\b'
      files: ["{apps,packages}/*/src/**"]
      message: source is strictly typed
