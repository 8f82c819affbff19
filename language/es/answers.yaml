# The words around a value of any entity.

# Before and after an answer, which still counts as the whole answer.
lead_ins: [es, son, es el, el, la, para el, pues, sí, a las, a la, unos]
thanks: [por favor, gracias]

# Before a value that is not meant.
denials: [en vez de, en vez del, en lugar de, en lugar del, excepto, excepto el]
# Between a wrong value and the right one.
corrections: [no, perdón, digo, mejor, mejor dicho, quiero decir]
