# Model-written examples for the conformance test, which docs/adding-a-language.md describes.

consent: {"yes": [evet doğru, TAMAM], "no": [HAYIR, evet ama sonra, doğru mu]}
builtins: {person: [beni bir temsilciye bağlar mısınız], none: [operatörle konuşmak istemiyorum, yeni kart istiyorum]}
entities:
  - entity: {type: yes_no}
    examples: |
      ? evet doğru => yes
      ? HAYIR => no
      ? bilmiyorum =>
