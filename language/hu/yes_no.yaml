# Model-written. The yes_no entity. A soft answer counts only as a clause of its own. See the English file.

written: {"yes": igen, "no": nem}

phrases:
  firm_yes: [igen]
  soft_yes: [persze, rendben, rendben van, jó, helyes, pontosan, így van, természetesen, mehet, megerősítem, stimmel, oké, ok]
  firm_no: [nem, dehogy, rossz, téves]
  unsure: [nem tudom, talán, lehet]
  negation: [ne, nincs]
  padding: [köszönöm, kérem, köszi, szépen, ez, az, legyen szíves]

buts: [de, viszont]
