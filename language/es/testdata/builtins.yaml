# Model-written wordings of the built-in intents, for the conformance test.

builtins:
  wait: ["espere un momento que lo estoy buscando", "dame un segundo, porfa"]
  dont_know: ["pues no me acuerdo, lo siento", "no tengo el número a mano"]
  why: ["¿y para qué necesitan mi teléfono?"]
  go_back: ["quiero volver a la pregunta de antes"]
  cancel: ["mejor déjelo", "olvídalo, gracias"]
  start_over: ["¿podemos empezar otra vez desde el principio?"]
  person: ["no, quiero hablar con un operador", "necesito que me atienda alguien ya"]
  none: ["no quiero hablar con un operador", "no me pase con un operador", "quiero cancelar el seguro"]
