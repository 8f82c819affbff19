# The words around a person's name. There is no list of names.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

cues: [me llamo, nombre es, nombre completo es, a nombre de, apellido es, apellidos son, me apellido, "nombre:"]
titles: [señor, señora, señorita, sr, sr., sra, sra., don, doña, doctor, doctora, dr, dr., dra, dra.]
capital_cues: [soy, habla, le habla, de parte de, es, nombre, apellido, hablar con]
weak_cues: [soy, es]
after: [es mi nombre, al habla]
spelled: [se escribe, deletreado, se deletrea, o sea]
particles: [de, del, la, las, los, y]
most_words: 5

not_names: [yo, tú, usted, él, ella, nosotros, me, te, se, le, lo, mi, mis, su, la, las, los, un, una, uno, este, esta, ese, esa, eso, esto, que,
  quién, cuál, cómo, cuándo, dónde, porque, cuánto, es, soy, son, estoy, tengo, tiene, hay, he, ha, fue, y, o, pero, si, de, del, a, al, en, con,
  sin, por, para, no, ok, okay, vale, claro, bien, bueno, buenos, buenas, pues, hola, adiós, gracias, favor, perdón, perdone, disculpe, nombre,
  apellido, apellidos, llamo, escribe, deletreado, quiero, quisiera, quería, necesito, puedo, puede, entiendo, hablar, habla, decir, dije, espere,
  espera, repita, repetir, cancelar, cambiar, pagar, reservar, ayuda, agente, operador, operadora, asesor, persona, alguien, nadie, nada, nunca,
  solo, también, muy, quizás, todavía, ya, aquí, mal, correcto, incorrecto, cliente, cuenta, tarjeta, número, factura, recibo, pedido, cita,
  reserva, saldo, servicio, problema, momento, ahora, hoy, mañana, ayer, lunes, martes, miércoles, jueves, viernes, sábado, dos, tres, cuatro,
  cinco, seis, siete, ocho, nueve, diez, euros, pesos, todo, acuerdo]
