about: One bad letter makes the verdict red, and does not hold up the other
tree: ../trees/ready
files:
  letters/elm/brief.md: |
    To: Ivo
    From: Lena
    Message: His order ships on Friday.
  letters/elm/draft.md: |
    Dear Ivo,

    Your order ships on Friday, with Norvale’s.

    Lena
  letters/elm/release.md: |
    - [x] Read
expect:
  ok: false
  gates: { "letters/elm:disclosure": failed, "letters/harbor:released": passed }
  findings:
    - { rule: other-clients, path: letters/elm/draft.md, line: 3 }
