# Model-written. The yes_no entity. A soft answer counts only as a clause of its own. See the English file.

written: {"yes": ja, "no": nei}

phrases:
  firm_yes: [ja, jepp, ja da]
  soft_yes: [stemmer, riktig, korrekt, nettopp, selvfølgelig, gjerne, greit, fint, i orden, gjør det, fortsett, absolutt, okei, ok]
  firm_no: [nei, feil, ellers takk, stemmer ikke, helst ikke, absolutt ikke]
  unsure: [vet ikke, jeg vet ikke, kanskje, tja]
  negation: [ikke, ingen, aldri]
  padding: [takk, tusen takk, vær så snill, det, er]

buts: [men]
