# Model-written examples for the conformance test, which docs/adding-a-language.md describes.

consent: {"yes": [так усе правильно, гаразд], "no": [та ні, так але потім]}
builtins: {person: [з'єднайте мене з консультантом будь ласка], none: [не хочу поговорити з людиною, мені потрібна нова картка]}
entities:
  - entity: {type: yes_no}
    examples: |
      ? так усе правильно => yes
      ? та ні => no
      ? не знаю =>
