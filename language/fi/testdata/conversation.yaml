# Model-written examples for the conformance test, which docs/adding-a-language.md describes.

consent: {"yes": [kyllä se on oikein, no joo], "no": [ei kiitos, kyllä mutta myöhemmin, "no"]}
builtins: {person: [voisinko puhua asiakaspalvelijan kanssa], none: [älä yhdistä asiakaspalveluun, haluan uuden kortin]}
entities:
  - entity: {type: yes_no}
    examples: |
      ? kyllä se on oikein => yes
      ? ei kiitos => no
      ? en tiedä =>
