# Amounts of money. The shared folder has the codes, the signs and the usual names.

# Each key lists the currencies that its words may mean. The first is meant outside the countries of the others.
currencies:
  USD CAD AUD NZD SGD HKD: [buck, bucks]
  USD: [american dollars]
  GBP: [quid, pounds sterling, british pounds]
  CAD: [canadian dollar, canadian dollars]
  AUD: [australian dollar, australian dollars]
  NZD: [new zealand dollars]
  HKD: [hong kong dollars]
  SGD: [singapore dollars]
  CHF: [swiss francs]
  MXN: [mexican pesos]

cents_links: [and]
# "$50 or 60", and "10 to 20 dollars".
alternatives: [or]
ranges: [to, "-", or]

# Amounts that have no number, unless one of not_an_amount follows.
unnumbered:
  1: [a dollar, a buck, a pound, a quid, a euro]
  0.5: [half a dollar, half a buck, half a euro]
not_an_amount: [account, of, card]
# These are as likely to be weights, unless money was asked for.
weights: [pound of, pounds of]
# After a bare number that counts something else.
not_money: [percent, per cent, th, st, nd, rd, people, times]

cards:
  ending: ending in {digits}
  expiry_cues: [expiry, expiry is, expiry date, expiry date is, expiration, expiration is, expiration date, expiration date is, expires,
    expires in, expires on, expiring, expiring in, exp, exp., "exp:", "expiry:", valid until, valid thru, valid through]
  expiry_links: [slash, stroke, of]
