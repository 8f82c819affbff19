# Model-written examples for the conformance test, which docs/adding-a-language.md describes.

consent: {"yes": [да всё верно, ну да], "no": [да нет, да но потом, да нет наверное]}
builtins: {person: [соедините меня со специалистом пожалуйста], none: [не надо меня с оператором соединять, мне нужна новая карта]}
entities:
  - entity: {type: yes_no}
    examples: |
      ? да всё верно => yes
      ? да нет => no
      ? не знаю =>
