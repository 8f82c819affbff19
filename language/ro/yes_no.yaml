# Model-written. The yes_no entity. A soft answer counts only as a clause of its own. See the English file.

written: {"yes": da, "no": nu}

phrases:
  firm_yes: [da]
  soft_yes: [corect, exact, sigur, desigur, bine, perfect, de acord, sunt de acord, confirm, în regulă, așa este, așa e, continuați, ok]
  firm_no: [nu, greșit, sigur că nu, nicidecum]
  unsure: [nu știu, poate, probabil]
  padding: [mulțumesc, vă rog, mersi, te rog, este, e, foarte]

buts: [dar, însă]
