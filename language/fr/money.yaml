# Amounts of money. The shared folder has the codes, the signs and the usual names.

# Each key lists the currencies that its words may mean. The first is meant outside the countries of the others.
currencies:
  EUR: [d'euros]
  GBP: [livres]

of: [de]
cents_links: [et]

cards:
  ending: se terminant par {digits}
  expiry_cues: [expire, expire en, expire le, expiration, d'expiration]
  expiry_links: [slash, barre]
