about: A new letter earns its own gates, and the first keeps its receipts
tree: ../trees/ready
expect:
  ok: true
next:
  - files:
      letters/elm/brief.md: |
        To: Ivo
        From: Lena
        Message: His order ships on Friday.
      letters/elm/draft.md: |
        Dear Ivo,

        Your order ships on Friday.

        Lena
      letters/elm/release.md: |
        - [x] Read
    expect:
      ok: true
      ran:
        [
          "letters/elm:drafted",
          "letters/elm:disclosure",
          "letters/elm:facts",
          "letters/elm:house-style",
          "letters/elm:released",
        ]
