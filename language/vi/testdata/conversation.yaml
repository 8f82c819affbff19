# Model-written examples for the conformance test, which docs/adding-a-language.md describes.

consent: {"yes": [dạ đúng rồi ạ, đúng, có], "no": [không ạ, đừng, dừng, đúng không, vâng nhưng khoan]}
builtins: {person: [làm ơn cho tôi gặp tư vấn viên], none: [tôi không cần gặp nhân viên, tôi muốn làm thẻ mới]}
entities:
  - entity: {type: yes_no}
    examples: |
      ? dạ đúng rồi ạ => yes
      ? không ạ => no
      ? không biết =>
