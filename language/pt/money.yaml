# Amounts of money. The shared folder has the codes, the signs and the usual names.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

currencies:
  USD CAD AUD NZD SGD HKD: [dólar, dólares]
  BRL: [real, reais, real brasileiro, reais brasileiros]
  GBP: ["libra{|s}", libra esterlina, libras esterlinas, libra esterlina britânica, libras esterlinas britânicas]
  CHF: ["franco{|s}", franco suíço, francos suíços]
  # Other currencies. Their full names are from Unicode CLDR (https://www.unicode.org/license.txt).
  JPY: [iene, ienes, iene japonês, ienes japoneses]
  CNY: [yuans, iuanes, yuan chinês, yuans chineses]
  INR: [rupia, rupias, rupia indiana, rupias indianas]
  RUB: [rublo, rublos, rublo russo, rublos russos]
  SEK NOK DKK CZK: [coroa, coroas]
  AOA: [kwanza, kwanzas]
  MZN: [metical, meticais]
  CVE: [escudo, escudos]
  USD: [dólar americano, dólares americanos, dólar dos estados unidos, dólares dos estados unidos]
  CAD: [dólar canadense, dólares canadenses, dólar canadiano, dólares canadianos]
  AUD: [dólar australiano, dólares australianos]
  NZD: [dólar neozelandês, dólares neozelandeses]
  SGD: [dólar singapuriano, dólares singapurianos]
  HKD: [dólar de hong kong, dólares de hong kong]
  KRW: [won sul-coreano, wons sul-coreanos, wons sul-coreano]
  MXN: [peso mexicano, pesos mexicanos]
  ARS: [peso argentino, pesos argentinos]
  COP: [peso colombiano, pesos colombianos]
  CLP: [peso chileno, pesos chilenos]
  UYU: [peso uruguaio, pesos uruguaios]
  PEN: [novo sol peruano, novos sóis peruanos, sol peruano, sóis peruanos]
  PLN: [zloty polonês, zlotys poloneses, zloti polaco, zlotis polacos]
  CZK: [coroa tcheca, coroas tchecas, coroa checa, coroas checas]
  HUF: [florim húngaro, florins húngaros, forint húngaro, forints húngaros]
  RON: [leu romeno, leus romenos]
  SEK: [coroa sueca, coroas suecas]
  NOK: [coroa norueguesa, coroas norueguesas]
  DKK: [coroa dinamarquesa, coroas dinamarquesas]
  UAH: [hryvnia ucraniano, hryvnias ucranianos]
  TRY: [lira turca, liras turcas]
  ZAR: [rand sul-africano, rands sul-africanos]
  MAD: [dirham marroquino, dirhams marroquinos]
cents:
  EUR USD CHF: ["cêntimo{|s}"]

of: [de]
cents_links: [e, com]
bare_cents: [e, com]
alternatives: [ou]
ranges: [a, ou, "-"]
not_money: [por cento, pessoas, vezes]

cards:
  ending: com final {digits}
  expiry: "{month} de {year}"
  expiry_cues: ["validade{| é}", "{vence|expira}{| em}", válido até, vencimento]
  expiry_links: [barra, de]
