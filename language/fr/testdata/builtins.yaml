# Model-written wordings of the built-in intents, for the conformance test.

builtins:
  wait: ["attendez, je vais chercher ma facture", "deux petites secondes"]
  dont_know: ["désolé, je ne m'en rappelle pas", "je n'ai pas le numéro sur moi"]
  why: ["pourquoi vous avez besoin de ça ?"]
  go_back: ["on peut revenir en arrière ?"]
  cancel: ["bon, laissez tomber"]
  start_over: ["on peut tout reprendre depuis le début ?"]
  person: ["est-ce que je pourrais parler à quelqu'un"]
  none: ["ne me passez pas un conseiller", "je veux annuler mon assurance"]
