# The yes_no entity, which finds a yes or a no among other words. Agreement to an action is decided by consent.yaml.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

written: {"yes": "ja", "no": "nee"}

phrases:
  firm_yes: [ja, jawel, jazeker, jep, ja hoor, akkoord, dat klopt, in orde, doe maar, ik denk het wel, 👍, 👌]
  soft_yes: [klopt, juist, correct, precies, inderdaad, zeker, natuurlijk, tuurlijk, uiteraard, absoluut, graag, ok, oké, okay, goed, is goed,
    prima, perfect, waar, alstublieft, waarom niet, geen probleem, vanzelfsprekend]
  firm_no: [nee, neen, nee hoor, "{absoluut|zeker|natuurlijk|liever|nog|nu|helemaal|toch} niet", "{dat |}klopt niet", echt niet, in geen geval,
    ik denk het niet, onjuist, 👎]
  soft_no: [nooit, fout, verkeerd, onwaar, hoeft niet, dat is alles, dat was het]
  unsure: ["{ik weet het|ik weet|weet ik|weet} niet", geen idee, misschien, niet zeker, "ik {weet het|ben} niet zeker"]
  negation: [niet]
  padding: [nou, dat is, het is, heel, helemaal, hoor, bedankt, dank u, dank je, meneer, mevrouw]

buts: [maar, behalve, tenzij, mits, alleen als, wacht]
disowning: [ik zei geen, ik zeg geen, als ik, in plaats van]
questions: [wat, hoe, waarom, wanneer, wie, welke, hoeveel]
connectives: [en, dus]
closings: [dat is alles, dat was het]
openers: [ok, oké, okay]
tags: [klopt, juist]
intensifiers: [helemaal, echt]
verdicts: [fout, verkeerd]
