# The small words that give a sentence its shape. Write them without apostrophes.
fillers: [eh, em, ah, oh, ok, vale, bueno, pues, por favor, perdón, perdone, gracias, hola, "no", sí, oiga]
courtesies: [es, el, la, las, a, para, muchas, bien, creo, que, somos, son, mi, de, adiós]
thanks: [por favor, gracias]
articles: [el, la, los, las, mi]
common: [el, los, las, yo, mi, mis, es, está, "y", qué, cómo, cuál, dónde, cuándo, quiero, necesito, puedo, por, favor, para, con, una, hola, tengo, del]

questions: [qué, cuándo, dónde, cuál, cómo, cuánto, por qué]
changes_of_mind: [mejor, en realidad]
corrections: ["no", mejor, perdón]
declines: [ninguno, ninguna, nada, nada más]
alternatives: [o]

joins: ["y", pero, también, además, luego, y también, sino]
restarts: [solo quiero, solo necesito]
topics: [porque, sobre, acerca de, para, mientras]

negations: ["no", nunca, tampoco]
refusals: [no quiero, no necesito, no voy a, no deseo, no hace falta]
helpers: [puedo, podemos, he, ha, hemos, quiero, necesito, me, se, lo, le, a, voy, es, está]
troubles: [problema, problemas, error, falla]
undoing: [cancelar, cerrar, anular, baja, devolver]
reversals: [des]

inabilities: [no puedo, no encuentro, no consigo]
subjects: [he, ya, ayer, mi, hice]
wishes: [quiero, quisiera, necesito, gustaría]
