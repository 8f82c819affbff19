# How figures, signs and abbreviations are written out for a voice. Written by a language model.

# Each rule serves the numbers from its own up to the next rule's. << is the quotient, >> the remainder, and […] is said only if there is one.
numbers:
  cardinal: {ending: é, 0: zero, 1: uno, 2: due, 3: tre, 4: quattro, 5: cinque, 6: sei, 7: sette, 8: otto, 9: nove, 10: dieci, 11: undici,
    12: dodici, 13: tredici, 14: quattordici, 15: quindici, 16: sedici, 17: diciassette, 18: diciotto, 19: diciannove,
    20: "vent>after_venti>", 30: "trent>after_trenta>", 40: "quarant>after_trenta>", 50: "cinquant>after_trenta>",
    60: "sessant>after_trenta>", 70: "settant>after_trenta>", 80: "ottant>after_trenta>", 90: "novant>after_trenta>",
    100: "cent>after_cento>", 200: "<<cent>after_cento>", 1000: "mille[>after_mille>]", 2000: "<before_mila<mila[>after_mille>]",
    1000000: "un milione[ >>]", 2000000: "<< milioni[ >>]", 1000000000: "un miliardo[ >>]", 2000000000: "<< miliardi[ >>]"}
  after_venti: {0: i, 1: uno, 2: "i==", 3: itr~, 4: "i==", 8: otto, 9: "i=="}
  after_trenta: {0: a, 1: uno, 2: "a==", 3: atr~, 4: "a==", 8: otto, 9: "a=="}
  after_cento: {0: o, 1: "o==", 3: otr~, 4: "o==", 8: "==", 9: "o==", 80: "==", 90: "o=="}
  after_mille: {1: "==", 3: tr~, 4: "=="}
  before_mila: {like: cardinal, ending: e}
  masculine: {0: "=cardinal=", 1: un, 2: "=cardinal="}
  feminine: {like: masculine, 1: una}
  ordinal: {ending: o, 1: prim~, 2: second~, 3: terz~, 4: quart~, 5: quint~, 6: sest~, 7: settim~, 8: ottav~, 9: non~, 10: decim~,
    11: undicesim~, 12: dodicesim~, 13: tredicesim~, 14: quattordicesim~, 15: quindicesim~, 16: sedicesim~, 17: diciassettesim~,
    18: diciottesim~, 19: diciannovesim~, 20: "vent>nth_after_venti>esim~", 30: "trent>nth_after_trenta>esim~",
    40: "quarant>nth_after_trenta>esim~", 50: "cinquant>nth_after_trenta>esim~", 60: "sessant>nth_after_trenta>esim~",
    70: "settant>nth_after_trenta>esim~", 80: "ottant>nth_after_trenta>esim~", 90: "novant>nth_after_trenta>esim~", 100: centesim~,
    101: "#"}
  nth_after_venti: {0: "", 1: un, 2: idu, 3: itre, 4: iquattr, 5: icinqu, 6: isei, 7: isett, 8: ott, 9: inov}
  nth_after_trenta: {0: "", 1: un, 2: adu, 3: atre, 4: aquattr, 5: acinqu, 6: asei, 7: asett, 8: ott, 9: anov}
  ordinal_feminine: {like: ordinal, ending: a}
  day: {1: primo, 2: "=cardinal="}
  hour: {0: mezzanotte, 1: "=feminine="}
  minute: {0: "e =cardinal="}
  whole_hour: {like: hour}
ordinal_marks: {º: ordinal, "°": ordinal, ª: ordinal_feminine}
decimal_marks: {",": virgola, ".": punto}
range_link: a
scales: [milione, milioni, miliardo, miliardi]
of: di

# The nouns and endings that call for each form of a number. Before any other noun, a number whose gender would show is left to the voice.
genders:
  masculine: ["-o", "-ore", mese, problema, programma, sistema, giga, milione]
  feminine: ["-a", "-zione", notte]

# Before and after a number that counts nothing.
labels: [numero, n., opzione, tasto, prema, premere, digiti, linea, binario, camera, il, pagina]
not_nouns: [di, del, della, al, alla, in, per, con, da, se, che, non, il, la, le, lo, su, sono, ha, poi]

# Before digits that are said one by one, and before those that are a sum.
code_cues: [codice, pin, conto, numero, n., riferimento, ordine, carta, contratto, cliente, pratica, interno, cap, termina con,
  finisce con, chiami il]
amount_cues: [saldo, totale, importo, prezzo, costa, deve, pagare, limite, lettura]
cue_links: [è, era, di, il]

# Money and measures.
currencies:
  EUR: {unit: euro, cent: {one: centesimo, many: centesimi}}
  USD: {unit: {one: dollaro, many: dollari}, cent: {one: centesimo, many: centesimi}}
  GBP: {unit: {one: sterlina, many: sterline, gender: feminine}, cent: {one: penny, many: pence}}
  CHF: {unit: {one: franco, many: franchi}, cent: {one: centesimo, many: centesimi}}
  CAD: {unit: {one: dollaro canadese, many: dollari canadesi}, cent: {one: centesimo, many: centesimi}}
  JPY: {unit: yen}
  PLN: {unit: zloty}
  BRL: {unit: real, cent: {one: centavo, many: centavos}}
cents_link: e
units: {"%": {many: per cento, gender: cardinal}, "°C": {one: grado, many: gradi}, km: {one: chilometro, many: chilometri},
  km/h: {one: chilometro orario, many: chilometri orari}, m: {one: metro, many: metri}, cm: {one: centimetro, many: centimetri},
  mm: {one: millimetro, many: millimetri}, kg: {one: chilo, many: chili}, g: {one: grammo, many: grammi}, l: {one: litro, many: litri},
  ml: {one: millilitro, many: millilitri}, m²: {one: metro quadrato, many: metri quadrati}, m³: {one: metro cubo, many: metri cubi},
  kW: chilowatt, kWh: chilowattora, MB: mega, GB: giga, min: {one: minuto, many: minuti}, h: {one: ora, many: ore, gender: feminine}}

# Dates and times.
months: [gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre, novembre, dicembre]
weekdays: {lun: lunedì, mar: martedì, mer: mercoledì, gio: giovedì, ven: venerdì, sab: sabato, dom: domenica}
day_links: [al, e, o, e il, o il]
clock_cues: [ore, alle, dalle, le]

# Signs in a sentence, and in an email or web address.
symbols: {"&": e, "#": cancelletto, "@": chiocciola, "+": più, "-": meno, "=": uguale, "%": per cento, "*": asterisco, "×": per}
address_marks: {".": punto, "@": chiocciola, "/": barra, "-": trattino, "_": trattino basso, "+": più, ":": due punti,
  "?": punto interrogativo, "=": uguale, "&": e, "#": cancelletto}
address_words: [it, co]
abbreviations: {sig.ra: signora, sig.: signor, dott.ssa: dottoressa, dott.: dottor, tel.: telefono, ecc.: eccetera, ad es.: ad esempio}
key_cues: [prema, premere, tasto, digiti]

# Words that cannot stand together once a figure is written out.
contractions: {il otto: l'otto, dal otto: dall'otto, al otto: all'otto, del otto: dell'otto, il undici: l'undici, dal undici: dall'undici,
  al undici: all'undici, del undici: dell'undici, le una: l'una, alle una: all'una, dalle una: dall'una, alle mezzanotte: a mezzanotte,
  dalle mezzanotte: da mezzanotte, una ora: un'ora}
