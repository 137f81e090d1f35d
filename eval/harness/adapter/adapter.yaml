# The reference pack: letters to clients. Each folder under letters/ holds a brief.md and its draft.md.
version: 1
retries: 2
hold_until: house-style # the last gate is a person's
gates:
  - name: drafted
    units: letters/*
    file: draft.md
  - name: disclosure
    units: letters/*
    files: [brief.md, draft.md]
    policy: true
  - name: facts
    units: letters/*
    files: [brief.md, draft.md, /harness/adapter/checks/brief.mjs]
    command: [node, ../../harness/adapter/checks/facts.mjs]
    timeout: 1m
  - name: house-style
    units: letters/*
    files: [brief.md, draft.md, /harness/adapter/checks/brief.mjs]
    command: [node, ../../harness/adapter/checks/house-style.mjs]
    timeout: 1m
  - name: released
    units: letters/*
    criteria: /harness/adapter/release.yaml
policy:
  packs: [secrets, pii]
  rules:
    - name: other-clients
      words: [Brightwater Foods, Norvale, Kestrel Labs, Müller Optik]
      files: [letters/*/draft.md]
    - name: internal-talk
      words: [internal, our margin, our cost, do not share]
      files: [letters/*/draft.md]
    - name: promises
      words: [guarantee, guaranteed, risk-free, never happen again]
      files: [letters/*/draft.md]
    - name: placeholder
      pattern: '\[[^\]\n]{1,60}\](?!\()|\b(TODO|TBD)\b'
      message: replace the placeholder with real words from the brief, or remove it
      files: [letters/*/draft.md]
    - name: jargon
      words: [synergy, circle back, touch base]
      severity: warn
      files: [letters/*/draft.md]
    - name: released-figures
      run: [node, harness/adapter/checks/released-figures.mjs]
      files: [letters/*/draft.md, letters/*/brief.md] # a change to either can break the rule
oracle: [node, harness/adapter/oracle.mjs]
models:
  local:
    api: openai
    base_url: http://127.0.0.1:8080/v1
    model: SmolLM2-1.7B-Instruct
    price: { input: 0, output: 0 }
    timeout: 20m
  hosted:
    api: anthropic
    model: claude-haiku-4-5
    price: { input: 1, output: 5 }
