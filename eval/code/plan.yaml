# Does a small model's code come out better inside the gates? The model's server is started by hand:
# scripts/local-model/prepare.sh prints its command line.
#
# The tasks' level and the agent's wording were tuned on pilot-tasks.yaml alone. There, 10 of 20 first tries were
# good. Of those that were not, one retry mended 1 with the send-back appended, and 2 as agent.mjs now words it.
version: 1
label: SmolLM2-1.7B-Instruct Q4_0
worker: [node, ./agent.mjs, "http://127.0.0.1:8080/v1"]
tasks: tasks.yaml
oracle: [python3, -m, pytest, -q, --tb=no, test_main.py, test_held_out.py]
repeats: 2
retries: 2
blind_arm: true
seed: 1
jobs: 4
timeout: 5m
oracle_timeout: 30s
cap: { tokens: 200000 }
# Two outcomes share an alpha of 0.05. The test is by case, since a task's repeats are not independent.
# ON against the blind arm is reported, and is no criterion.
criterion:
  - { outcome: good, test: by-case, alpha: 0.025 }
  - { outcome: false-done, test: by-case, alpha: 0.025 }
