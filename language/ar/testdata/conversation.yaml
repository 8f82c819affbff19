# Model-written examples for the conformance test, which docs/adding-a-language.md describes.

consent: {"yes": [نَعَم، شكراً, اكيد], "no": [لا شكرا, نعم ولكن لاحقا, صحيح؟, إن شاء الله]}
builtins: {person: [لو سمحت ممكن اتكلم مع خدمة العملاء], none: [لا أريد أن أتحدث مع موظف, أريد بطاقة جديدة]}
entities:
  - entity: {type: yes_no}
    examples: |
      ? نَعَم، شكراً => yes
      ? لا شكرا => no
      ? لا أعرف =>
