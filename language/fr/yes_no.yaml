# The yes_no entity, which finds a yes or a no among other words. Agreement to an action is decided by consent.yaml.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

written: {"yes": "oui", "no": "non"}

# A soft answer has other uses too, so it counts only as a clause of its own. A negation turns the yes after it into a no.
phrases:
  firm_yes: [oui, ouais, d'accord, bien sûr, tout à fait, c'est ça, c'est bien ça, volontiers, allez-y, ça marche, 👍, 👌]
  soft_yes: [si, ok, okay, exact, exactement, absolument, correct, parfait, bien, c'est bon, entendu, certainement, voilà, je confirme,
    pourquoi pas, pas de problème, pas de souci, ça me va, s'il vous plaît]
  firm_no: [non, nan, pas du tout, absolument pas, certainement pas, bien sûr que non, pas vraiment, pas encore, je ne pense pas, incorrect,
    👎]
  soft_no: [jamais, faux, ce n'est pas ça, c'est pas ça, c'est tout]
  unsure: [je ne sais pas, je sais pas, peut-être, aucune idée, pas sûr, pas sûre, je ne suis pas sûr, je ne suis pas sûre]
  negation: [pas, ce n'est pas, c'est pas, je ne suis pas]
  padding: [ben, bah, eh bien, alors, mais, c'est, très, merci, je suis]

# After a yes that has a condition.
buts: [mais, sauf, attendez]
# "Oui, c'est tout" agrees.
closings: [c'est tout]
# Soft yeses that another answer may follow at once, and that ask when a question mark follows.
openers: [ok, okay]
tags: [correct]
disowning: [pas dit, dis pas, si je dis]
questions: [quoi, comment, quand, où, combien, pourquoi, quel, quelle, qu'est-ce]
connectives: [et, alors]
intensifiers: [vraiment, très]
verdicts: [faux]
