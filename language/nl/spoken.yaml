# How figures, signs and abbreviations are written out for a voice. Written by a language model.

# Each rule serves the numbers from its own up to the next rule's. << is the quotient, >> the remainder, and […] is said only if there is one.
numbers:
  cardinal: {0: nul, 1: één, 2: twee, 3: drie, 4: vier, 5: vijf, 6: zes, 7: zeven, 8: acht, 9: negen, 10: tien, 11: elf, 12: twaalf,
    13: dertien, 14: veertien, 15: ">>tien", 20: "[>before_ten>]twintig", 30: "[>before_ten>]dertig", 40: "[>before_ten>]veertig",
    50: "[>before_ten>]vijftig", 60: "[>before_ten>]zestig", 70: "[>before_ten>]zeventig", 80: "[>before_ten>]tachtig",
    90: "[>before_ten>]negentig", 100: "honderd[>inner>]", 200: "<<honderd[>inner>]", 1000: "duizend[ >>]", 2000: "<<duizend[ >>]",
    1000000: "<< miljoen[ >>]", 1000000000: "<< miljard[ >>]"}
  before_ten: {1: eenen, 2: "=cardinal=ën", 4: "=cardinal=en"}
  inner: {1: een, 2: "=cardinal="}
  ordinal: {1: eerste, 2: tweede, 3: derde, 4: "=cardinal=de", 8: achtste, 9: "=cardinal=de", 20: "=cardinal=ste", 101: "honderd>>",
    200: "#"}
  year: {0: "=cardinal=", 1100/100: "<cardinal<honderd[>inner>]", 2000: "=cardinal="}
  hour: {0: "=cardinal= uur"}
  whole_hour: {like: hour}
ordinal_marks: {e: ordinal, de: ordinal, ste: ordinal}
decimal_marks: {",": komma, ".": punt}
range_link: tot
scales: [miljoen, miljard]

# Before and after a number that counts nothing.
labels: [nummer, optie, toets, kies]
not_nouns: [en, of, tot, van, voor, met, is, zijn, als, de, het, een, in, op, om, aan, te]

# Before digits that are said one by one, and before those that are a sum.
code_cues: [code, pincode, rekening, nummer, nr., rekeningnummer, klantnummer, bestelnummer, ordernummer, contractnummer, kenmerk,
  referentie, bestelling, pas, kaart, toestel, eindigt op, eindigend op]
amount_cues: [saldo, totaal, bedrag, prijs, kost, limiet, meterstand]
cue_links: [is, was, van]

# Money and measures.
currencies:
  EUR: {unit: euro, cent: cent}
  USD: {unit: dollar, cent: cent}
  GBP: {unit: pond, cent: {one: penny, many: pence}}
  CHF: {unit: frank, cent: centime}
  CAD: {unit: Canadese dollar, cent: cent}
  JPY: {unit: yen}
  PLN: {unit: zloty}
  BRL: {unit: real, cent: centavo}
cents_link: en
units: {"%": procent, "°": {one: graad, many: graden}, "°C": {one: graad, many: graden}, km: kilometer, km/h: kilometer per uur, m: meter,
  cm: centimeter, mm: millimeter, kg: kilo, g: gram, l: liter, ml: milliliter, m²: vierkante meter, m³: kubieke meter, kW: kilowatt,
  kWh: kilowattuur, MB: megabyte, GB: gigabyte, min: {one: minuut, many: minuten}}

# Dates and times.
months: [januari, februari, maart, april, mei, juni, juli, augustus, september, oktober, november, december]
weekdays: {ma: maandag, di: dinsdag, wo: woensdag, do: donderdag, vr: vrijdag, za: zaterdag, zo: zondag}
day_links: [tot, tot en met, t/m, en, of]
clock_marks: [uur]
clock_suffixes: [u]

# Signs in a sentence, and in an email or web address.
symbols: {"&": en, "#": hekje, "@": apenstaartje, "+": plus, "-": min, "=": is, "%": procent, "*": sterretje, "×": keer}
address_marks: {".": punt, "@": apenstaartje, "/": slash, "-": streepje, "_": laag streepje, "+": plus, ":": dubbele punt, "?": vraagteken,
  "=": is, "&": en, "#": hekje}
address_words: [co]
abbreviations: {bijv.: bijvoorbeeld, o.a.: onder andere, t/m: tot en met, ca.: circa, incl.: inclusief, excl.: exclusief, enz.: enzovoort,
  nr.: nummer, tel.: telefoon, dhr.: de heer, mevr.: mevrouw}
key_cues: [toets, op, kies]
