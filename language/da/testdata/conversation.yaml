# Model-written examples for the conformance test, which docs/adding-a-language.md describes.

consent: {"yes": [ja det er rigtigt, ja tak], "no": [nej tak, tak, ja men senere]}
builtins: {person: [må jeg snakke med en medarbejder], none: [jeg behøver ikke tale med kundeservice, jeg vil have et nyt kort]}
entities:
  - entity: {type: yes_no}
    examples: |
      ? ja det er rigtigt => yes
      ? nej tak => no
      ? ved ikke =>
