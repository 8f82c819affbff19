# Amounts of money. The shared folder has the codes, the signs and the usual names.

# Each key lists the currencies that its words may mean. The first is meant outside the countries of the others.
currencies:
  GBP: [pfund]
  CHF: [franken]

cents_links: [und]

cards:
  ending: mit den Endziffern {digits}
  expiry_cues: [gültig bis, ablaufdatum]
  expiry_links: [schrägstrich, strich]
