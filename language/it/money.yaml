# Amounts of money. The shared folder has the codes, the signs and the usual names.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

currencies:
  USD CAD AUD NZD SGD HKD: ["dollar{o|i}"]
  EUR: [euri, d'euro]
  GBP: ["sterlin{a|e}", sterlina britannica, sterline britanniche]
  CHF: [franco, franchi, franco svizzero, franchi svizzeri]
  # Other currencies. Their full names are from Unicode CLDR (https://www.unicode.org/license.txt).
  INR: [rupia, rupie, rupia indiana, rupie indiane]
  RUB: [rublo, rubli, rublo russo, rubli russi]
  SEK NOK DKK CZK: [corone]
  ITL: [lira, lire]
  USD: [dollaro statunitense, dollari statunitensi, "dollar{o|i} american{o|i}"]
  CAD: [dollaro canadese, dollari canadesi]
  AUD: [dollaro australiano, dollari australiani]
  NZD: [dollaro neozelandese, dollari neozelandesi]
  SGD: [dollaro di singapore, dollari di singapore]
  HKD: [dollaro di hong kong, dollari di hong kong]
  JPY: [yen giapponese, yen giapponesi]
  CNY: [yuan cinese, yuan cinesi]
  KRW: [won sudcoreano, won sudcoreani]
  MXN: [peso messicano, pesos messicani]
  ARS: [peso argentino, pesos argentini]
  COP: [peso colombiano, pesos colombiani]
  CLP: [peso cileno, pesos cileni]
  UYU: [peso uruguayano, pesos uruguayani]
  PEN: [sol peruviano, sol peruviani]
  BRL: [real brasiliano, real brasiliani]
  PLN: [zloty polacco, zloty polacchi]
  CZK: [corona ceca, corone ceche]
  HUF: [fiorino ungherese, fiorini ungheresi]
  RON: [leu rumeno, lei rumeni]
  SEK: [corona svedese, corone svedesi]
  NOK: [corona norvegese, corone norvegesi]
  DKK: [corona danese, corone danesi]
  UAH: [grivnia ucraina, grivnie ucraine]
  TRY: [lira turca, lire turche]
  ZAR: [rand sudafricano, rand sudafricani]
  MAD: [dirham marocchino, dirham marocchini]
cents:
  EUR USD CHF CAD AUD: ["centesim{o|i}{| di euro}"]

# Official Italian writes "euro 50".
prefixes: [euro, dollari, sterline, franchi]
of: [di]
cents_links: [e, con]
bare_cents: [e]
alternatives: [o]
ranges: [a, o, "-"]
not_money: [per cento, percento, persone, volte]

cards:
  ending: che termina con {digits}
  expiry_cues: ["scade{| a| il| nel}", "scadenza{| è}", valida fino a, valida fino al]
  expiry_links: [barra, del]
