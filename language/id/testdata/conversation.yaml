# Model-written examples for the conformance test, which docs/adding-a-language.md describes.

consent: {"yes": [iya betul, oke lanjutkan], "no": [tidak, tak, ya tapi nanti]}
builtins: {person: [tolong sambungkan saya ke customer service], none: [jangan sambungkan ke operator, saya mau kartu baru]}
entities:
  - entity: {type: yes_no}
    examples: |
      ? iya betul => yes
      ? tidak => no
      ? tidak tahu =>
