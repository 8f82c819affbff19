# The words around a value of any entity.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

# Before and after an answer, which still counts as the whole answer.
lead_ins: [c'est, c'est le, ce sera, ça fait, c'était, le, la, pour le, pour, alors, donc, oui, à, vers, environ, disons, plutôt, je pense, peut-être]
thanks: [s'il vous plaît, s'il te plaît, svp, merci, merci beaucoup, je pense, je crois]

# Before a value that is not meant.
denials: [pas, pas le, pas à, sauf, sauf le, au lieu de, au lieu du, plutôt que]
absent: [sans, pas de]
# Between a wrong value and the right one.
corrections: [non, pardon, plutôt, je veux dire, enfin]

# How a caller points to a member of a list that the agent has named. Such an answer holds only these words and a position.
pointing:
  around: [le, la, celui, celle, de, du, option, créneau, choix, je, prends, préfère, veux, voudrais, me, convient, va, bien, plus]
  vague: [quelque chose, rien]
  none: [aucun, aucune, ni l'un, ni l'une]
  numbered: [option, numéro]
  lowest: [tôt, moins cher, dès que possible]
  highest: [tard]
  middle: [milieu]
  from_end: {1: [dernier, dernière], 2: [l'avant-dernier, l'avant-dernière]}
hesitations: [heu, bah, ben, hum]
unsuitable: ["{ça |}ne {me |}{va|convient} pas", ne marche pas, "{ce n'est|c'est|n'est} pas possible", je ne peux pas, je peux pas,
  c'est impossible, "c'est trop {tard|tôt}"]
inexact: [quelques, plusieurs, moitié de, "% de", pour cent de]
