# The words around a value of any entity.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

# Before and after an answer, which still counts as the whole answer.
lead_ins: [es, son, es el, son las, sería, serían, fue, el, la, las, para el, para, para las, pues, bueno, vale, sí, a las, a la, sobre las, unos,
  unas, como, creo que, más o menos]
thanks: [por favor, gracias, muchas gracias, creo, porfa]

# Before a value that is not meant.
denials: ["{en vez|en lugar} {de|del|de las}", "{excepto|salvo}{| el}", menos el, "y no{| el| a las}", "no puedo{| el| a las}", "no quiero{| el| la}"]
absent: [sin]
# Between a wrong value and the right one.
corrections: [no, perdón, digo, mejor, mejor dicho, quiero decir]

# How a caller points to a member of a list that the agent has named. Such an answer holds only these words and a position.
pointing:
  around: [el, la, lo, de, opción, hora, cita, día, prefiero, quiero, me, viene, va, bien, mejor, quedo, con, vale, más]
  vague: [algo]
  none: [ninguno, ninguna]
  numbered: [opción, número]
  lowest: [temprano, temprana, pronto, cuanto antes, barato, barata]
  highest: [más tarde]
  middle: [del medio, de en medio]
  from_end: {1: [último, última], 2: [penúltimo, penúltima]}
hesitations: [eh, em, ehm, mmm]
unsuitable: [no puedo, "no me {viene|va} bien", no me sirve, no me conviene, no es posible, es imposible,
  "es {muy|demasiado} {tarde|temprano|pronto}"]
inexact: [varios, varias, algunos, algunas, mitad de, "% de", por ciento de]
