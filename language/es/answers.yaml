# The words around a value of any entity.

# Before and after an answer, which still counts as the whole answer.
lead_ins: [es, son, es el, el, la, para el, pues, sí, a las, a la, unos]
thanks: [por favor, gracias]

# Before a value that is not meant.
denials: [en vez de, en vez del, en lugar de, en lugar del, excepto, excepto el]
# Between a wrong value and the right one.
corrections: [no, perdón, digo, mejor, mejor dicho, quiero decir]

# How a caller points to a member of a list that the agent has named. Such an answer holds only these words and a position.
pointing:
  around: [el, la, lo, de, opción, hora, cita, día, prefiero, quiero, me, viene, va, bien, mejor, quedo, con, vale, más]
  none: [ninguno, ninguna]
  numbered: [opción, número]
  lowest: [temprano, temprana, pronto, cuanto antes, barato, barata]
  highest: [más tarde]
  middle: [del medio, de en medio]
  from_end: {1: [último, última], 2: [penúltimo, penúltima]}
