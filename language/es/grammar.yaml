# Model-written. The small words that give a sentence its shape. See the English file.

fillers: [eh, em, ah, oh, ok, vale, bueno, pues, por favor, porfa, perdón, perdone, disculpe, lo siento, gracias, muchas gracias, hola,
  "no", sí, oiga, mire, oye, ahora, entonces, la verdad]
courtesies: [es, está, eso, todo, el, la, los, las, un, una, a, al, para, en, muchas, muy, bien, perfecto, correcto, claro, creo, que, soy,
  somos, son, sería, serían, mi, de, del, por, hoy, nada, más, adiós, hasta luego, amable]
thanks: [por favor, porfa, gracias, muchas gracias]
articles: [el, la, los, las, un, una, mi, mis, nuestro, nuestra, su, este, esta]
common: [el, los, las, yo, mi, mis, es, está, "y", qué, cómo, cuál, dónde, cuándo, cuánto, quiero, necesito, puedo, por, favor, para, con,
  una, hola, tengo, del, gracias]

questions: [qué, cuándo, dónde, cuál, cuáles, quién, cómo, cuánto, cuánta, cuántos, cuántas, por qué, a qué, hay algún, hay alguna, hay que,
  tienen, me puede decir, por cierto, antes de eso]
changes_of_mind: [mejor, en realidad, olvide, olvídelo, olvídalo, déjelo, pensándolo bien, en vez de eso]
corrections: ["no", mejor, perdón, perdone, espere, uy, digo, quería decir, quise decir, he dicho, dije, que sea, que sean, cambie,
  cámbielo, en realidad, pensándolo bien]
declines: [ninguno, ninguna, ninguno de los dos, ninguna de las dos, nada, nada más, eso es todo, es todo, ya está todo, sería todo]
alternatives: [o, u]
day_parts: [mañana, tarde, noche, madrugada, mediodía, medianoche]
roles:
  desde: [desde, origen, salida]
  hasta: [hasta]
  a: [destino, llegada]

joins: ["y", pero, también, además, luego, y también, y luego, y después, sino, así que, sin embargo]
restarts: [solo quiero, solo necesito, solo quería, me puede decir, cuánto debo, cuál es mi, a qué hora]
topics: [porque, sobre, acerca de, para, mientras, ya que]

negations: ["no", nunca, jamás, tampoco, ni, nadie, ya he, ya lo he, ya la he]
refusals: [no quiero, no queremos, no quería, no necesito, no voy a, no pienso, no deseo, no hace falta, no me interesa, no he pedido,
  no pedí, no llamo para, no llamo por, prefiero no, me niego a]
helpers: [puedo, podemos, pude, podré, podido, poder, he, ha, han, hemos, sido, quiero, necesito, me, se, lo, la, le, nos, a, voy, es, está,
  estoy, que, consigo, logro, tengo dinero para, tengo para, hacer el, hacer un, todavía]
troubles: [problema, problemas, error, falla, fallo, olvidé, olvidado, dificultades, me cuesta, avería]
absences: [no hay, no es una, no es un, no tengo ninguna, no tengo ningún, no tengo una, no tengo un]
faults: [fuga, escape, olor, emergencia, urgencia, avería, problema, incendio, inundación, corte, error, accidente, fraude, queja]
undoing: [cancelar, cerrar, anular, baja, devolver, eliminar, borrar, quitar, dejar]
reversals: [des]
same_actions:
  - [pagar, pago, pague, pagué, abonar, saldar, liquidar]
  - [perder, pierdo, extraviar]
  - [robar, robo, sustraer]
  - [cancelar, anular, cerrar, cierre]
  - [reservar, agendar, concertar, programar]
  - [bloquear, congelar, suspender]
  - [cambiar, modificar, actualizar]
  - [transferir, transferencia, enviar, mandar]
  - [comprar, pedir, encargar]

inabilities: [no puedo, no podemos, no pude, no he podido, no encuentro, no consigo, no logro, no me deja]
subjects: [yo, he, hemos, ya, ayer, mi, mis, hice, me han, se me, alguien, el, la, estoy, tengo, pagué, recibí]
wishes: [quiero, quería, quisiera, queremos, necesito, gustaría, deseo, tengo que, por favor, puedo, puede, podría, llamo para]

# What a caller calls a slot of each type, to change it. Here an apostrophe is left out.
type_names:
  date: [fecha, día]
  time: [hora]
  money: [importe, cantidad, monto]
  name: [nombre, apellido]
  address: [dirección]
  phone: [teléfono]
  email: [correo, email]
