# Model-written examples for the conformance test, which docs/adding-a-language.md describes.

consent: {"yes": [da este corect, în regulă], "no": [nu mulțumesc, da dar mai târziu]}
builtins: {person: [aș putea vorbi cu un consultant vă rog], none: [nu doresc să vorbesc cu un agent, vreau un card nou]}
entities:
  - entity: {type: yes_no}
    examples: |
      ? da este corect => yes
      ? nu mulțumesc => no
      ? nu știu =>
