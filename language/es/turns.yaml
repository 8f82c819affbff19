# Model-written. Whether a caller has finished, and whether one who speaks over the agent wants to. See the English file.

fillers: [em, ehh, emm]
hesitations: [em, eh, ehh, emm]
backchannels: [sí, vale, ya, claro, ajá, bien, bueno, ok, okay, de acuerdo, entiendo, entendido, gracias, muchas gracias, mhm, muy bien,
  está bien, ya veo, eso es, así es, exacto, perfecto, correcto, por supuesto, dale, genial]
objections: [pare, espere, espera, pero, basta, cancelar, perdón, perdone, oiga, hola, operador, agente, repita, mal, adiós]

dangling: [el, la, los, las, un, unos, unas, mi, mis, tu, tus, su, sus, nuestro, nuestra, cada, y, e, o, u, ni, pero, porque, aunque, sino,
  que, de, del, a, al, con, sin, para, por, en, desde, hasta, entre, hacia, muy, me, se, le, he, arroba, guion]
loose: [es, son, era, una, quiero, quería, necesito, quisiera, gustaría, tengo, estoy, este, pues, entonces, cuando, donde, sobre, algún,
  alguna, doble]
final_pairs: [así es, eso es, lo es, lo quiero, la quiero, lo necesito, la necesito, lo tengo, la tengo, no tengo, no quiero, sí quiero,
  me gustaría, la una, solo una, qué es, quién es, cuánto es, cuándo es, cuál es, hora es, día es, cuánto tengo, dónde estoy, ya estoy,
  no se, lo se]
asides: [o sea, es decir]

invitations: [algo, más, ayudar, ayudarle]
question_words: [qué, quién, cuál, cuáles, dónde, adónde, cuándo, cómo, cuánto, cuánta, cuántos, cuántas]

greetings: [hola, buenos, buenas]
introductions: [me llamo, mi nombre es, le habla]
digits: [cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve]
number_leads: [es, número, código]
