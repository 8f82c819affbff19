# The yes_no entity, which finds a yes or a no among other words. Agreement to an action is decided by consent.yaml.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

written: {"yes": "sí", "no": "no"}

# A soft answer has other uses too, so it counts only as a clause of its own. A negation turns the yes after it into a no.
phrases:
  firm_yes: [de acuerdo, por supuesto, así es, claro que sí, desde luego, afirmativo, creo que sí, 👍, 👌]
  soft_yes: [sí, claro, vale, correcto, exacto, exactamente, bueno, bien, está bien, perfecto, ok, okay, dale, adelante, eso es, cierto,
    ajá, confirmo, por favor, cómo no, por qué no, no hay problema, sin problema]
  firm_no: [no, claro que no, por supuesto que no, creo que no, para nada, de ninguna manera, negativo, incorrecto, todavía no, mejor no, 👎]
  soft_no: [nunca, falso, tampoco, no es correcto, no está bien, no es cierto, no estoy de acuerdo, nada más]
  unsure: [no sé, no lo sé, no estoy seguro, no estoy segura, quizás, quizá, tal vez, ni idea, no entiendo]
  padding: [pues, eh, es, muy, gracias, señor, señora]

# After a yes that has a condition.
buts: [pero, aunque, espere, espera]
# "Sí, no tengo preguntas" and "sí, nada más" both agree.
determiners: [no]
closings: [nada más]
# Soft yeses that another answer may follow at once, and that count whatever follows if they have their accent.
openers: [ok, okay]
accented: [sí]
disowning: [no dije, no dije que, no he dicho, no he dicho que, si digo, si digo que]
questions: [qué, cómo, cuándo, dónde, cuánto, cuál, quién]
connectives: [y, entonces]
tags: [correcto, cierto]
