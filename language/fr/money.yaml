# Amounts of money. The shared folder has the codes, the signs and the usual names.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

# Each key lists the currencies that its words may mean. The first is meant outside the countries of the others.
currencies:
  EUR: [d'euros]
  GBP: [livre, livres, livre sterling, livres sterling]
  CAD: ["piastre{|s}", dollar canadien, dollars canadiens]
  # Other currencies. Their full names are from Unicode CLDR (https://www.unicode.org/license.txt).
  JPY: [yens, yen japonais, yens japonais]
  CNY: [yuans, yuan renminbi chinois, yuans renminbi chinois]
  INR: [roupie, roupies, roupie indienne, roupies indiennes]
  RUB: [rouble, roubles, rouble russe, roubles russes]
  PLN: [zlotys, zloty polonais, zlotys polonais]
  SEK NOK DKK CZK: [couronne, couronnes]
  MAD AED: [dirham, dirhams]
  DZD TND: [dinar, dinars]
  USD: [dollar des états-unis, dollars des états-unis, "dollar{|s} américain{|s}"]
  AUD: [dollar australien, dollars australiens]
  NZD: [dollar néo-zélandais, dollars néo-zélandais]
  SGD: [dollar de singapour, dollars de singapour]
  HKD: [dollar de hong kong, dollars de hong kong]
  CHF: [franc suisse, francs suisses]
  KRW: [won sud-coréen, wons sud-coréens]
  MXN: [peso mexicain, pesos mexicains]
  ARS: [peso argentin, pesos argentins]
  COP: [peso colombien, pesos colombiens]
  CLP: [peso chilien, pesos chiliens]
  UYU: [peso uruguayen, pesos uruguayens]
  PEN: [sol péruvien, sols péruviens]
  BRL: [réal brésilien, réals brésiliens]
  CZK: [couronne tchèque, couronnes tchèques]
  HUF: [forint hongrois, forints hongrois]
  RON: [leu roumain, lei roumains]
  SEK: [couronne suédoise, couronnes suédoises]
  NOK: [couronne norvégienne, couronnes norvégiennes]
  DKK: [couronne danoise, couronnes danoises]
  UAH: [hryvnia ukrainienne, hryvnias ukrainiennes]
  TRY: [livre turque, livres turques]
  ZAR: [rand sud-africain, rands sud-africains]
  MAD: [dirham marocain, dirhams marocains]
cents:
  CAD: [sou, sous, "cenne{|s}"]
  EUR: ["centime{|s} d'euro"]

of: [de]
cents_links: [et]
alternatives: [ou]
ranges: [à, ou, "-"]
not_money: [pour cent, personnes, fois]

cards:
  ending: se terminant par {digits}
  expiry_cues: [expire, expire en, expire le, expiration, d'expiration]
  expiry_links: [slash, barre]
