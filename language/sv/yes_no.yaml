# Model-written. The yes_no entity. A soft answer counts only as a clause of its own. See the English file.

written: {"yes": ja, "no": nej}

phrases:
  firm_yes: [ja, japp, javisst, jajamän]
  soft_yes: [stämmer, rätt, korrekt, precis, absolut, självklart, visst, gärna, okej, bra, det går bra, det blir bra, gör det, kör,
    fortsätt, inga problem, ok]
  firm_no: [nej, nä, fel, stämmer inte, absolut inte, helst inte]
  unsure: [vet inte, jag vet inte, kanske, nja]
  negation: [inte, ingen, aldrig]
  padding: [tack, tack så mycket, snälla, det, är]

buts: [men]
