# Model-written examples for the conformance test, which docs/adding-a-language.md describes.

consent: {"yes": [igen rendben, így van], "no": [nem köszönöm, igen de később]}
builtins: {person: [egy operátorral szeretnék beszélni], none: [nem szeretnék emberrel beszélni, új kártyát kérek]}
entities:
  - entity: {type: yes_no}
    examples: |
      ? igen rendben => yes
      ? nem köszönöm => no
      ? nem tudom =>
