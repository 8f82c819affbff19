# The yes_no entity, which finds a yes or a no among other words. Agreement to an action is decided by consent.yaml.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

written: {"yes": "sì", "no": "no"}

phrases:
  firm_yes: [d'accordo, va bene, va benissimo, certamente, certo che sì, senz'altro, affermativo, "{credo|penso|direi} di sì", proprio così, 👍, 👌]
  soft_yes: [sì, certo, esatto, esattamente, giusto, corretto, vero, ok, okay, bene, benissimo, perfetto, confermo, volentieri, assolutamente,
    sicuro, ovviamente, naturalmente, proceda, per favore, perché no, come no, nessun problema, non c'è problema]
  firm_no: [no, assolutamente no, certo che no, per niente, niente affatto, neanche per sogno, negativo, non ancora, meglio di no,
    "{credo|penso|direi} di no", non credo, non penso, 👎]
  soft_no: [mai, falso, sbagliato, errato, non voglio, non è così, nient'altro, è tutto, basta così]
  unsure: [non so, non lo so, non saprei, boh, forse, può darsi, "non sono sicur{o|a}", non ho capito, non ricordo]
  negation: [non, non è, non sono, non mi]
  padding: [beh, allora, è, sono, molto, grazie, signore, signora]

buts: [ma, però, tranne, solo se, purché, a patto che, aspetti, aspetta]
disowning: [non ho detto, non ho detto di, non dico, non dico di, se dico]
questions: [cosa, come, quando, dove, quanto, quale, chi]
connectives: [e, allora]
closings: [è tutto, nient'altro, basta così]
openers: [ok, okay]
emphatic: [certo]
accented: [sì]
tags: [giusto, vero]
intensifiers: [proprio, del tutto]
verdicts: [sbagliato, falso, errato]
