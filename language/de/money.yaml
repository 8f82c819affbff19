# Amounts of money. The shared folder has the codes, the signs and the usual names.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

# Each key lists the currencies that its words may mean. The first is meant outside the countries of the others.
currencies:
  GBP: [pfund, "britische{|r|s|n} pfund"]
  CHF: [franken, fr., sfr, schweizer franken]
  # Other currencies. Their full names are from Unicode CLDR (https://www.unicode.org/license.txt).
  INR: [rupie, rupien, "indische{|r|s|n} rupie", "indische{|r|s|n} rupien"]
  RUB: [rubel, "russische{|r|s|n} rubel"]
  SEK NOK DKK CZK: [krone, kronen]
  HUF: [forint, "ungarische{|r|s|n} forint"]
  TRY: [lira, "türkische{|r|s|n} lira"]
  DEM: [mark, d-mark]
  USD: [us-dollar]
  CAD: ["kanadische{|r|s|n} dollar"]
  AUD: ["australische{|r|s|n} dollar"]
  NZD: [neuseeland-dollar]
  SGD: [singapur-dollar]
  HKD: [hongkong-dollar]
  JPY: ["japanische{|r|s|n} yen"]
  CNY: ["chinesische{|r|s|n} yuan", renminbi yuan]
  KRW: ["südkoreanische{|r|s|n} won"]
  MXN: ["mexikanische{|r|s|n} peso", "mexikanische{|r|s|n} pesos"]
  ARS: ["argentinische{|r|s|n} peso", "argentinische{|r|s|n} pesos"]
  COP: ["kolumbianische{|r|s|n} peso", "kolumbianische{|r|s|n} pesos"]
  CLP: ["chilenische{|r|s|n} peso", "chilenische{|r|s|n} pesos"]
  UYU: ["uruguayische{|r|s|n} peso", "uruguayische{|r|s|n} pesos"]
  PEN: ["peruanische{|r|s|n} sol"]
  BRL: ["brasilianische{|r|s|n} real"]
  PLN: ["polnische{|r|s|n} złoty"]
  CZK: ["tschechische{|r|s|n} krone", "tschechische{|r|s|n} kronen"]
  RON: ["rumänische{|r|s|n} leu"]
  SEK: ["schwedische{|r|s|n} krone", "schwedische{|r|s|n} kronen"]
  NOK: ["norwegische{|r|s|n} krone", "norwegische{|r|s|n} kronen"]
  DKK: ["dänische{|r|s|n} krone", "dänische{|r|s|n} kronen"]
  UAH: ["ukrainische{|r|s|n} hrywnja", "ukrainische{|r|s|n} hrywen"]
  ZAR: ["südafrikanische{|r|s|n} rand"]
  MAD: ["marokkanische{|r|s|n} dirham"]
cents:
  CHF: [rappen]
  EUR: [eurocent, ct]

cents_links: [und]
prefixes: [fr., sfr]
alternatives: [oder]
ranges: [bis, oder, "-"]
not_money: [prozent, personen, leute, mal]

cards:
  ending: mit den Endziffern {digits}
  expiry_cues: [gültig bis, ablaufdatum]
  expiry_links: [schrägstrich, strich]
