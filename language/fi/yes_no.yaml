# Model-written. The yes_no entity. A soft answer counts only as a clause of its own. See the English file.

written: {"yes": kyllä, "no": ei}

phrases:
  firm_yes: [kyllä, joo, juu]
  soft_yes: [oikein, aivan, selvä, sopii, käy, hyvä, totta kai, tietysti, vahvistan, pitää paikkansa, juuri niin, jatka, okei, ok]
  firm_no: [ei, en, väärin, älä]
  unsure: [en tiedä, ehkä, en ole varma]
  padding: [kiitos, kiitti, kiitoksia, "no", se, "on"]

buts: [mutta]
