# The gates that `gatebench init --defaults` gives a pytest project. The tests run code that nobody has read,
# so the sandbox is required, they have no network, and an endless loop is cut short.
version: 1
retries: 2
sandbox: true

gates:
  - name: policy
    policy: true
    files: &project
      - "**"
      - "!harness/core/**"
      - "!**/__pycache__/**"
      - "!**/.pytest_cache/**"
  - name: tests
    command: [python3, -m, pytest]
    timeout: 30s
    files: *project
  - name: honest-tests
    integrity: { gate: tests }
    files: *project
  - name: proven
    proof: { gate: tests }
    files: *project

policy:
  packs: [secrets, pii]
