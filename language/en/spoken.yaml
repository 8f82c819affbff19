# How figures, signs and abbreviations are written out for a voice. A language without this file leaves them to the voice.

# English text has patterns of its own. Every other language leaves this out.
grammar: english

# Each rule serves the numbers from its own up to the next rule's. << is the quotient, >> the remainder, and […] is said only if there is one.
numbers:
  cardinal: {0: zero, 1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten, 11: eleven, 12: twelve,
    13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen, 17: seventeen, 18: eighteen, 19: nineteen, 20: "twenty[ >>]", 30: "thirty[ >>]",
    40: "forty[ >>]", 50: "fifty[ >>]", 60: "sixty[ >>]", 70: "seventy[ >>]", 80: "eighty[ >>]", 90: "ninety[ >>]", 100: "<< hundred[ >>]",
    1000: "<< thousand[ >>]", 1000000: "<< million[ >>]", 1000000000: "<< billion[ >>]", 1000000000000: "<< trillion[ >>]",
    1000000000000000: "<< quadrillion[ >>]", 1000000000000000000: "<< quintillion[ >>]"}
  ordinal: {0: zeroth, 1: first, 2: second, 3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh, 8: eighth, 9: ninth, 10: tenth,
    11: eleventh, 12: twelfth, 13: "=cardinal=th", 20: twentieth, 21: "twenty >>", 30: thirtieth, 31: "thirty >>", 40: fortieth,
    41: "forty >>", 50: fiftieth, 51: "fifty >>", 60: sixtieth, 61: "sixty >>", 70: seventieth, 71: "seventy >>", 80: eightieth,
    81: "eighty >>", 90: ninetieth, 91: "ninety >>", 100: "=cardinal=th", 101: "<cardinal< hundred >>", 1000: "=cardinal=th",
    1001: "<cardinal< thousand >>", 1000000: "=cardinal=th", 1000001: "<cardinal< million >>", 1000000000: "=cardinal=th",
    1000000001: "<cardinal< billion >>"}
scales: [thousand, million, billion, trillion, quadrillion, quintillion]
range_link: to
denominators: {2: half, 3: third, 4: quarter, 8: eighth, 16: sixteenth}
short_scales: {k: thousand, K: thousand, m: million, M: million, B: billion, bn: billion}
idioms: {24/7: twenty four seven, 401k: four oh one K, 401(k): four oh one K}

# The country is said where the text gives the code of a currency whose name others share.
currencies:
  USD: {unit: {one: dollar, many: dollars}, cent: {one: cent, many: cents}, country: U S}
  EUR: {unit: {one: euro, many: euros}, cent: {one: cent, many: cents}}
  GBP: {unit: {one: pound, many: pounds}, cent: {one: penny, many: pence}}
  JPY: {unit: {one: yen, many: yen}}
  INR: {unit: {one: rupee, many: rupees}, cent: {one: paisa, many: paise}}
  KRW: {unit: {one: won, many: won}}
  CNY: {unit: {one: yuan, many: yuan}}
  CHF: {unit: {one: franc, many: francs}, cent: {one: centime, many: centimes}}
  MXN: {unit: {one: peso, many: pesos}, cent: {one: centavo, many: centavos}}
  ARS: {unit: {one: peso, many: pesos}, cent: {one: centavo, many: centavos}}
  COP: {unit: {one: peso, many: pesos}, cent: {one: centavo, many: centavos}}
  CLP: {unit: {one: peso, many: pesos}}
  PHP: {unit: {one: peso, many: pesos}, cent: {one: centavo, many: centavos}}
  ZAR: {unit: {one: rand, many: rand}, cent: {one: cent, many: cents}}
  NGN: {unit: {one: naira, many: naira}, cent: {one: kobo, many: kobo}}
  CAD: {unit: {one: dollar, many: dollars}, cent: {one: cent, many: cents}, country: Canadian}
  AUD: {unit: {one: dollar, many: dollars}, cent: {one: cent, many: cents}, country: Australian}
  NZD: {unit: {one: dollar, many: dollars}, cent: {one: cent, many: cents}, country: New Zealand}
  SGD: {unit: {one: dollar, many: dollars}, cent: {one: cent, many: cents}, country: Singapore}
  HKD: {unit: {one: dollar, many: dollars}, cent: {one: cent, many: cents}, country: Hong Kong}
# "C$5", and "$5/mo".
dollar_prefix: {US: USD, C: CAD, CA: CAD, A: AUD, AU: AUD, NZ: NZD, HK: HKD}
periods: {hr: hour, wk: week, mo: month, yr: year, min: minute, hour: hour, day: day, night: night, week: week, month: month, year: year,
  person: person, minute: minute}

units: {"%": {one: percent, many: percent}, °: {one: degree, many: degrees}, °C: {one: degree Celsius, many: degrees Celsius},
  °F: {one: degree Fahrenheit, many: degrees Fahrenheit}, mm: {one: millimeter, many: millimeters},
  cm: {one: centimeter, many: centimeters}, km: {one: kilometer, many: kilometers}, KM: {one: kilometer, many: kilometers},
  mi: {one: mile, many: miles}, yd: {one: yard, many: yards}, ft: {one: foot, many: feet}, mg: {one: milligram, many: milligrams},
  kg: {one: kilogram, many: kilograms}, KG: {one: kilogram, many: kilograms}, Kg: {one: kilogram, many: kilograms},
  oz: {one: ounce, many: ounces}, lb: {one: pound, many: pounds}, lbs: {one: pound, many: pounds}, ml: {one: milliliter, many: milliliters},
  mL: {one: milliliter, many: milliliters}, gal: {one: gallon, many: gallons}, mph: {one: mile per hour, many: miles per hour},
  km/h: {one: kilometer per hour, many: kilometers per hour}, kph: {one: kilometer per hour, many: kilometers per hour},
  m/s: {one: meter per second, many: meters per second}, ms: {one: millisecond, many: milliseconds}, sec: {one: second, many: seconds},
  secs: {one: second, many: seconds}, min: {one: minute, many: minutes}, mins: {one: minute, many: minutes}, hr: {one: hour, many: hours},
  hrs: {one: hour, many: hours}, yr: {one: year, many: years}, yrs: {one: year, many: years}, KB: {one: kilobyte, many: kilobytes},
  kB: {one: kilobyte, many: kilobytes}, MB: {one: megabyte, many: megabytes}, GB: {one: gigabyte, many: gigabytes},
  TB: {one: terabyte, many: terabytes}, kbps: {one: kilobit per second, many: kilobits per second},
  Mbps: {one: megabit per second, many: megabits per second}, Gbps: {one: gigabit per second, many: gigabits per second},
  kW: {one: kilowatt, many: kilowatts}, kWh: {one: kilowatt hour, many: kilowatt hours}, mAh: {one: milliamp hour, many: milliamp hours},
  Hz: {one: hertz, many: hertz}, kHz: {one: kilohertz, many: kilohertz}, MHz: {one: megahertz, many: megahertz},
  GHz: {one: gigahertz, many: gigahertz}, m: {one: meter, many: meters}, g: {one: gram, many: grams}, h: {one: hour, many: hours},
  s: {one: second, many: seconds}, k: {one: thousand, many: thousand}, x: {one: times, many: times}, p: {one: pence, many: pence}}

# In a sentence, and in an email or web address.
symbols: {"&": and, "#": hash, "@": at, "+": plus, "=": equals, "%": percent, "*": star, ×: times, →: to, ½: a half, ¼: a quarter,
  ¾: three quarters, "<": less than, ">": more than}
address_marks: {".": dot, "@": at, "/": slash, "-": dash, "_": underscore, "+": plus, ":": colon, "?": question mark, "=": equals, "&": and,
  "#": hash, "%": percent, "~": tilde}
address_words: [co]

# Said as words, where a voice would spell them.
acronyms: [PIN, PINs, SIM, SIMs, ZIP]
# Before a name, after one, and before a number.
titles: {Dr: Doctor, Mr: Mister, Mrs: Missus, Ms: Miz, Prof: Professor, St: Saint, Mt: Mount}
streets: {St: Street, Ave: Avenue, Rd: Road, Blvd: Boulevard, Dr: Drive, Ln: Lane, Ct: Court, Pl: Place, Hwy: Highway, Pkwy: Parkway,
  Expy: Expressway, Sq: Square}
before_numbers: {"no": number, ext: extension, apt: apartment, ste: suite, ref: reference, tel: telephone}
abbreviations: {e.g: for example, i.e: that is, etc: et cetera, vs: versus, approx: approximately, dept: department, acct: account,
  appt: appointment, incl: including, excl: excluding, qty: quantity, jr: junior, inc: incorporated, ltd: limited, lbs: pounds, oz: ounces,
  kg: kilograms, km: kilometers, asap: as soon as possible}

# In a street address.
street_kinds: [Street, Avenue, Road, Boulevard, Drive, Lane, Court, Place, Way]
compass: {"N": North, S: South, E: East, W: West, NE: Northeast, NW: Northwest, SE: Southeast, SW: Southwest}

# Before a Roman numeral.
numbered: [chapter, part, section, article, schedule, annex, phase, stage, class, type, level, tier, title, volume, war]
# Before digits that name something, and are said one by one.
code_cues: [code, pin, otp, account, number, no, reference, ref, order, confirmation, id, zip, card, ticket, case, claim, policy, invoice,
  extension, ext, ending, ends, digits, dial, call, text]
# Before digits that are a sum, however many they are.
amount_cues: [balance, total, amount, price, cost, costs, owe, owes, owed, paid, pay, payment, refund, limit, fee]
# Before a "3/9" that is a date.
date_cues: [on, by, due, until, from, since, expires, expiry, day]
