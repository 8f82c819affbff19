# How figures, signs and abbreviations are written out for a voice. Written by a language model.

# Each rule serves the numbers from its own up to the next rule's. << is the quotient, >> the remainder, and […] is said only if there is one.
numbers:
  cardinal: {0: "null", 1: eins, 2: zwei, 3: drei, 4: vier, 5: fünf, 6: sechs, 7: sieben, 8: acht, 9: neun, 10: zehn, 11: elf, 12: zwölf,
    13: ">>zehn", 16: sechzehn, 17: siebzehn, 18: ">>zehn", 20: "[>masculine>und]zwanzig", 30: "[>masculine>und]dreißig",
    40: "[>masculine>und]vierzig", 50: "[>masculine>und]fünfzig", 60: "[>masculine>und]sechzig", 70: "[>masculine>und]siebzig",
    80: "[>masculine>und]achtzig", 90: "[>masculine>und]neunzig", 100: "<masculine<hundert[>>]", 1000: "<masculine<tausend[>>]",
    1000000: "eine Million[ >>]", 2000000: "<feminine< Millionen[ >>]", 1000000000: "eine Milliarde[ >>]",
    2000000000: "<feminine< Milliarden[ >>]"}
  masculine: {like: cardinal, 1: ein}
  feminine: {like: cardinal, 1: eine}
  neuter: {like: masculine}
  masculine_dative: {like: cardinal, 1: einem}
  feminine_dative: {like: cardinal, 1: einer}
  neuter_dative: {like: masculine_dative}
  ordinal: {ending: er, 1: erst~, 2: zweit~, 3: dritt~, 4: "=cardinal=t~", 7: siebt~, 8: acht~, 9: "=cardinal=t~", 20: "=cardinal=st~",
    101: "<masculine<hundert>>", 1000: "=cardinal=st~", 1001: "<masculine<tausend>>"}
  ordinal_weak: {like: ordinal, ending: e}
  ordinal_oblique: {like: ordinal, ending: en}
  day: {like: ordinal}
  day_weak: {like: ordinal, ending: e}
  day_oblique: {like: ordinal, ending: en}
  day_dative: {like: ordinal, ending: en}
  year: {0: "=cardinal=", 1100/100: "<cardinal<hundert[>cardinal>]", 2000: "=cardinal="}
  hour: {0: "=masculine= Uhr"}
  whole_hour: {like: hour}
ordinal_marks: {".": ordinal}
decimal_marks: {",": Komma, ".": Punkt}
decimal_digits: true
range_link: bis
scales: [Million, Millionen, Milliarde, Milliarden]

# The nouns and endings that call for each form of a number. Before any other noun, a number whose gender would show is left to the voice.
genders:
  feminine: ["-ung", "-ungen", "-heit", "-keit", "-ion", "-ionen", "-karte", "-minute", "-stunde", minute, stunde, sekunde, woche, nacht,
    person, karte, nachricht, milliarde]
  neuter: [jahr, konto, paket, mal, ticket, zimmer, stück, kind]

# The words after which a set such as day_NAME takes the place of day.
cases:
  weak: {after: [der, die, das]}
  oblique: {
    after: [am, vom, zum, im, beim, dem, den, des, bis, zur, jeden, ihren, ihrem, ihrer, in der, an der, mit der, von der, bei der, auf der, nach der, ab der, seit der, vor der, aus der],
    final: true}
  dative: {after: [mit, von, seit, nach, bei, zu, aus, ab, in, vor]}

# Before and after a number that counts nothing.
labels: [nummer, nr., option, taste, die, drücken sie, gleis, linie, schritt, zimmer, seite]
not_nouns: [und, oder, bis, für, um, von, vom, mit, ist, sind, wenn, der, die, das, den, dem, zu, zum, in, im, am, an, auf, ein, wurde, hat]

# Before digits that are said one by one, and before those that are a sum.
code_cues: [code, pin, konto, nummer, nr., kontonummer, kundennummer, bestellnummer, vertragsnummer, zählernummer, rechnungsnummer,
  referenz, bestellung, karte, postleitzahl, plz, endziffern, endung, endet auf, durchwahl]
amount_cues: [kontostand, saldo, summe, betrag, preis, kostet, limit, zählerstand]
cue_links: [ist, lautet, beträgt, von, die]

# Money and measures.
currencies:
  EUR: {unit: Euro, cent: Cent}
  USD: {unit: Dollar, cent: Cent}
  GBP: {unit: Pfund, cent: {one: Penny, many: Pence}}
  CHF: {unit: Franken, cent: Rappen}
  CAD: {unit: {one: kanadischer Dollar, many: kanadische Dollar}, cent: Cent}
  JPY: {unit: Yen}
  PLN: {unit: Zloty}
  BRL: {unit: Real, cent: {one: Centavo, many: Centavos}}
  CZK: {unit: {one: Krone, many: Kronen, gender: feminine}}
  DKK: {unit: {one: Krone, many: Kronen, gender: feminine}, cent: Öre}
  SEK: {unit: {one: Krone, many: Kronen, gender: feminine}, cent: Öre}
cents_link: und
units: {"%": Prozent, "°": Grad, "°C": Grad, km: Kilometer, km/h: Kilometer pro Stunde, m: Meter, cm: Zentimeter, mm: Millimeter, kg: Kilo,
  g: Gramm, l: Liter, ml: Milliliter, m²: Quadratmeter, m³: Kubikmeter, kW: Kilowatt,
  kWh: {one: Kilowattstunde, many: Kilowattstunden, gender: feminine}, MB: Megabyte, GB: Gigabyte,
  min: {one: Minute, many: Minuten, gender: feminine}, h: {one: Stunde, many: Stunden, gender: feminine},
  Min.: {one: Minute, many: Minuten, gender: feminine}, Std.: {one: Stunde, many: Stunden, gender: feminine}}

# Dates and times.
months: [Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember]
weekdays: {mo: Montag, di: Dienstag, mi: Mittwoch, do: Donnerstag, fr: Freitag, sa: Samstag, so: Sonntag}
day_links: [bis, bis zum, und, oder, und dem, oder am]
clock_marks: [Uhr]

# Signs in a sentence, and in an email or web address.
symbols: {"&": und, "#": Raute, "@": at, "+": plus, "-": minus, "=": gleich, "%": Prozent, "*": Stern, "×": mal}
address_marks: {".": Punkt, "@": at, "/": Schrägstrich, "-": Bindestrich, "_": Unterstrich, "+": plus, ":": Doppelpunkt, "?": Fragezeichen,
  "=": gleich, "&": und, "#": Raute}
address_words: [co]
abbreviations: {z. b.: zum Beispiel, z.b.: zum Beispiel, d. h.: das heißt, bzw.: beziehungsweise, ca.: circa, inkl.: inklusive,
  zzgl.: zuzüglich, ggf.: gegebenenfalls, usw.: und so weiter, nr.: Nummer, str.: Straße, dr.: Doktor, tel.: Telefon, mwst.: Mehrwertsteuer}
key_cues: [taste, sie, die]
