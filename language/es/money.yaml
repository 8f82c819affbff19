# Amounts of money. The shared folder has the codes, the signs and the usual names.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

# Each key lists the currencies that its words may mean. The first is meant outside the countries of the others.
currencies:
  USD CAD AUD NZD SGD HKD: [dólar, dólares]
  GBP: [libra, libras, libra esterlina, libras esterlinas]
  CHF: [franco, francos, franco suizo, francos suizos]
  MXN ARS COP CLP PHP UYU DOP CUP: [peso, pesos]
  # Other currencies. Their full names are from Unicode CLDR (https://www.unicode.org/license.txt).
  JPY: [yenes, yen japonés, yenes japoneses]
  CNY: [yuanes, yuan renminbi, yuanes renminbi]
  INR: [rupia, rupias, rupia india, rupias indias]
  RUB: [rublo, rublos, rublo ruso, rublos rusos]
  BRL: [reales, real brasileño, reales brasileños]
  PEN: [sol, soles, sol peruano, soles peruanos]
  PLN: [eslotis, zlotys, esloti polaco, eslotis polacos]
  SEK NOK DKK CZK: [corona, coronas]
  GTQ: [quetzal, quetzales]
  VES: [bolívar, bolívares]
  CRC: [colones]
  HNL: [lempira, lempiras]
  PYG: [guaraníes]
  BOB: [bolivianos]
  ESP: [peseta, pesetas]
  USD: [u$d, u$s, dólar estadounidense, dólares estadounidenses, "dólar{|es} americano{|s}"]
  CAD: [dólar canadiense, dólares canadienses]
  AUD: [dólar australiano, dólares australianos]
  NZD: [dólar neozelandés, dólares neozelandeses]
  SGD: [dólar singapurense, dólares singapurenses]
  HKD: [dólar hongkonés, dólares hongkoneses]
  KRW: [won surcoreano, wons surcoreanos]
  MXN: [peso mexicano, pesos mexicanos]
  ARS: [peso argentino, pesos argentinos]
  COP: [peso colombiano, pesos colombianos]
  CLP: [peso chileno, pesos chilenos]
  UYU: [peso uruguayo, pesos uruguayos]
  CZK: [corona checa, coronas checas]
  HUF: [forinto húngaro, forintos húngaros]
  RON: [leu rumano, leus rumanos]
  SEK: [corona sueca, coronas suecas]
  NOK: [corona noruega, coronas noruegas]
  DKK: [corona danesa, coronas danesas]
  UAH: [grivna ucraniana, grivnas ucranianas]
  TRY: [lira turca, liras turcas]
  ZAR: [rand sudafricano, rands sudafricanos]
  MAD: [dírham marroquí, dírhams marroquíes]
cents:
  EUR USD ZAR CAD AUD NZD SGD HKD PEN: ["céntimo{|s}{| de euro}"]

of: [de]
cents_links: [con, y]
# After these links a number is cents even when no name follows it.
bare_cents: [con]

cards:
  ending: terminada en {digits}
  expiry: "{month} de {year}"
  expiry_cues: [caduca, caduca en, caduca el, caducidad, vence, vence en, vence el, vencimiento]
  expiry_links: [barra, del, de]
alternatives: [o]
ranges: [a, o, "-"]
not_money: [por ciento, personas, veces]
