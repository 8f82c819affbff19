# The words around a value of any entity.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

hesitations: [eh, ehm, uhm, um]
lead_ins: [het is, dat is, dat was, het was, de, op, op de, om, rond, voor, ja, nou, dus, oké, ok, ongeveer, misschien, doe maar, graag, liefst,
  ik denk]
thanks: [alstublieft, alsjeblieft, aub, graag, bedankt, dank u, dank u wel, dank je, dank je wel, denk ik]
denials: ["niet{| op| om| de| op de}", in plaats van, "behalve{| op}", geen]
absent: [zonder]
unsuitable: ["{kan|lukt|gaat|past} niet", kan ik niet, komt niet uit, "is te {laat|vroeg}", is onmogelijk]
inexact: [paar, enkele, helft van, "% van", procent van]
corrections: [nee, sorry, pardon, ik bedoel, of nee, of eigenlijk, eigenlijk, liever, herstel, wacht]

pointing:
  around: [de, het, die, dat, van, optie, tijd, datum, dag, afspraak, ik, neem, wil, kies, doe, maar, liever, is, goed, prima, past, mij, me,
    beste, dan, mogelijk]
  vague: [iets]
  none: [geen van beide, geen van beiden, geen enkele, geen van die, allebei niet]
  any: [beide, allebei]
  numbered: [optie, nummer]
  lowest: [vroegste, vroegere, vroeger, eerder, eerdere, zo snel mogelijk, zo vroeg mogelijk, goedkoopste, kleinste]
  highest: [latere, later, grootste]
  middle: [middelste]
  from_end: {1: [laatste], 2: [voorlaatste, een na laatste]}
