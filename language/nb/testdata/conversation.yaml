# Model-written examples for the conformance test, which docs/adding-a-language.md describes.

consent: {"yes": [ja det stemmer, ja takk], "no": [nei takk, ja men senere]}
builtins: {person: [kan jeg få prate med en kundebehandler], none: [jeg trenger ikke snakke med kundeservice, jeg vil ha et nytt kort]}
entities:
  - entity: {type: yes_no}
    examples: |
      ? ja det stemmer => yes
      ? nei takk => no
      ? vet ikke =>
