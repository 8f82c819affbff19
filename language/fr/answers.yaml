# The words around a value of any entity.

# Before and after an answer, which still counts as the whole answer.
lead_ins: [c'est, c'est le, le, la, pour le, alors, oui, à, vers, environ]
thanks: [s'il vous plaît, s'il te plaît, merci]

# Before a value that is not meant.
denials: [pas, pas le, pas à, sauf, sauf le, au lieu de, au lieu du]
# Between a wrong value and the right one.
corrections: [non, pardon, plutôt, je veux dire, enfin]

# How a caller points to a member of a list that the agent has named. Such an answer holds only these words and a position.
pointing:
  around: [le, la, celui, celle, de, du, option, créneau, choix, je, prends, préfère, veux, voudrais, me, convient, va, bien, plus]
  none: [aucun, aucune, ni l'un, ni l'une]
  numbered: [option, numéro]
  lowest: [tôt, moins cher, dès que possible]
  highest: [tard]
  middle: [milieu]
  from_end: {1: [dernier, dernière], 2: [l'avant-dernier, l'avant-dernière]}
