# Amounts of money. The shared folder has the codes, the signs and the usual names.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

currencies:
  EUR: [euro's]
  GBP: [pond, britse pond]
  CHF: [frank, zwitserse frank]
  # Other currencies. Their full names are from Unicode CLDR (https://www.unicode.org/license.txt).
  INR: [roepie, roepies, indiase roepie]
  RUB: [roebel, roebels, russische roebel]
  SEK NOK DKK CZK: [kroon, kronen]
  NLG ANG: [gulden]
  USD: [amerikaanse dollar, us-dollar]
  CAD: [canadese dollar]
  AUD: [australische dollar]
  NZD: [nieuw-zeelandse dollar]
  SGD: [singaporese dollar]
  HKD: [hongkongse dollar]
  JPY: [japanse yen]
  CNY: [chinese yuan]
  KRW: [zuid-koreaanse won]
  MXN: [mexicaanse peso]
  ARS: [argentijnse peso]
  COP: [colombiaanse peso]
  CLP: [chileense peso]
  UYU: [uruguayaanse peso]
  PEN: [peruaanse sol]
  BRL: [braziliaanse real]
  PLN: [poolse zloty]
  CZK: [tsjechische kroon, tsjechische kronen]
  HUF: [hongaarse forint]
  RON: [roemeense leu]
  SEK: [zweedse kroon, zweedse kronen]
  NOK: [noorse kroon, noorse kronen]
  DKK: [deense kroon, deense kronen]
  UAH: [oekraïense hryvnia]
  TRY: [turkse lira]
  ZAR: [zuid-afrikaanse rand]
  MAD: [marokkaanse dirham]
cents:
  EUR: [eurocent, centen]

cents_links: [en]
alternatives: [of]
ranges: [tot, à, of, "-"]
not_an_amount: [rekening]
not_money: [procent, personen, mensen, keer]

cards:
  ending: eindigend op {digits}
  expiry_cues: [geldig tot, "vervaldatum{| is}", "verloopt{| in| op}"]
  expiry_links: [slash, streep, schuine streep]
