# Model-written examples for the conformance test, which docs/adding-a-language.md describes.

consent: {"yes": [ναι σωστά, ΒΕΒΑΙΩΣ], "no": [οχι ευχαριστώ, ναι αλλά αργότερα]}
builtins: {person: [μπορώ να μιλήσω με έναν άνθρωπο], none: [δεν χρειάζεται να μιλήσω με υπάλληλο, θέλω νέα κάρτα]}
entities:
  - entity: {type: yes_no}
    examples: |
      ? ναι σωστά => yes
      ? οχι ευχαριστώ => no
      ? δεν ξέρω =>
