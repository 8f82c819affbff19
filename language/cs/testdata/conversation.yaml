# Model-written examples for the conformance test, which docs/adding-a-language.md describes.

consent: {"yes": [ano to je správně, no jasně], "no": [ne děkuji, "no", ano ale později]}
builtins: {person: [můžu prosím mluvit s živým člověkem], none: [nepotřebuji mluvit s člověkem, chci novou kartu]}
entities:
  - entity: {type: yes_no}
    examples: |
      ? ano to je správně => yes
      ? ne děkuji => no
      ? nevím =>
