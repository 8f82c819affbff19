# Model-written. What the intent classifier and the search of documents know of the language. See the English file.

stop_words: [el, la, los, las, un, una, unos, unas, yo, me, mi, mis, nos, tu, su, sus, usted, ustedes, te, se, lo, le, les, es, son, esta,
  este, esto, eso, estoy, he, ha, han, hay, tengo, de, del, a, al, en, con, por, para, y, o, que, cual, como, quiero, quería, quisiera,
  gustaría, necesito, puedo, puede, pueden, podría, favor, hola]
openers: [hola, buenas, oiga, mire, oye, bueno, pues, eh, em, perdone, disculpe, señor, señora]
contractions: {q: que, xq: por qué, porfa: por favor, xfa: por favor}
synonyms:
  - [pagar, abonar, saldar, liquidar]
  - [factura, recibo, boleta]
  - [cancelar, anular]
  - [cambiar, modificar, actualizar]
  - [reservar, agendar, concertar]
  - [enviar, mandar]
  - [perder, extraviar]
  - [averiado, roto, rota, estropeado, dañado, descompuesto]
  - [arreglar, reparar, reparación]
  - [dirección, domicilio]
  - [móvil, celular]
  - [contraseña, clave]
  - [precio, coste, costo]
  - [deber, deuda, adeudar]
  - [abrir, abierto]
  - [cerrar, cierran]

frames: [cuál es mi, cuál es el, qué es, cómo puedo, cuánto es, dónde está el, cuándo es, quiero un, necesito una, tengo un, me puede decir,
  dime, me gustaría, quiero saber, puedo hacer]
small_talk:
  - [hola, buenos días, buenas tardes, cómo estás, qué tal]
  - [adiós, hasta luego, que tenga buen día]
  - [gracias, muchas gracias]
  - [sí, vale, de acuerdo]
  - ["no", nada]
  - [quién eres, cómo te llamas, eres un robot, cuántos años tienes]
  - [ayuda, qué puedes hacer, tengo una pregunta]
  - [cuéntame un chiste, canta una canción]
  - [qué tiempo hace, va a llover mañana]
  - [qué hora es, qué día es hoy]

question_words: [el, la, los, las, un, una, yo, me, mi, mis, su, sus, se, lo, le, es, son, esta, hay, tengo, tiene, tienen, de, del, a, al,
  en, con, por, para, y, o, si, que, cual, cuales, quien, cuando, donde, como, cuanto, cuanta, cuantos, quiero, quisiera, saber, decir,
  puedo, puede, algún, alguna, favor, hola, gracias]
