# The codes and signs of currencies, and the names that they have in many languages.

# Each key lists the currencies that its words may mean. The first is meant outside the countries of the others.
currencies:
  USD MXN ARS COP CLP CAD AUD NZD SGD HKD: [$]
  USD CAD AUD NZD SGD HKD: [dollar, dollars]
  MXN ARS COP CLP PHP: [peso, pesos]
  JPY CNY: [¥]
  USD: [usd, us $, us dollar, us dollars]
  EUR: [eur, €, euro, euros]
  GBP: [gbp, £, pound, pounds, sterling]
  JPY: [jpy, yen]
  INR: [inr, ₹, rupee, rupees, rs, rs.]
  KRW: [krw, ₩, won]
  CNY: [cny, yuan, rmb]
  CHF: [chf, franc, francs]
  MXN: [mxn]
  ARS: [ars]
  COP: [cop]
  CLP: [clp]
  PHP: [php, ₱]
  ZAR: [zar, rand]
  NGN: [ngn, ₦, naira]
  CAD: [cad, c $, ca $]
  AUD: [aud, au $]
  NZD: [nzd, nz $]
  SGD: [sgd]
  HKD: [hkd, hk $]
  BRL: [brl, r $]
  PLN: [pln, zł, złoty]
cents:
  USD EUR ZAR CAD AUD NZD SGD HKD: [cent, cents, ¢]
  USD EUR ZAR CAD AUD NZD SGD HKD CHF: [centime, centimes]
  USD EUR ZAR CAD AUD NZD SGD HKD MXN ARS COP PHP BRL: [centavo, centavos]
  GBP: [penny, pence, p]
  INR: [paisa, paise]
  NGN: [kobo]

# The sign that an amount is written with.
signs: {USD: $, EUR: €, GBP: £, JPY: ¥, INR: ₹, KRW: ₩, CNY: ¥, MXN: $, ARS: $, COP: $, CLP: $, PHP: ₱, NGN: ₦,
  CAD: $, AUD: $, NZD: $, SGD: $, HKD: $, BRL: R$, PLN: zł}
# Names that come before an amount, as signs and codes do.
prefixes: [rs]

# Between two amounts after one sign: "$50-60".
alternatives: ["-"]
# After a bare number that counts something else.
not_money: ["%", c]

# Regions that have a decimal comma, and yet put the sign first.
sign_first_in: [AR, AT, BR, CL, CO, EC, ID, NL, PY, TR, UY, VE]

cards:
  ending: "•••• {digits}"
  expiry: "{month} {year}"
