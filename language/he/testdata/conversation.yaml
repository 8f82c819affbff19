# Model-written examples for the conformance test, which docs/adding-a-language.md describes.

consent: {"yes": [כן תודה, כֵּן], "no": [לא תודה, כן אבל רגע]}
builtins: {person: [תעבירו אותי לנציגה בבקשה], none: [לא צריך לדבר עם נציג, אני רוצה כרטיס חדש]}
entities:
  - entity: {type: yes_no}
    examples: |
      ? כן תודה => yes
      ? לא תודה => no
      ? לא יודע =>
