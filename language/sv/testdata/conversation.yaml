# Model-written examples for the conformance test, which docs/adding-a-language.md describes.

consent: {"yes": [ja det stämmer, ja tack], "no": [nej tack, ja men senare, igen]}
builtins: {person: [kan jag få prata med en handläggare], none: [jag behöver inte tala med kundtjänst, jag vill ha ett nytt kort]}
entities:
  - entity: {type: yes_no}
    examples: |
      ? ja det stämmer => yes
      ? nej tack => no
      ? vet inte =>
