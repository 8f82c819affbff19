# How figures, signs and abbreviations are written out for a voice. Written by a language model.

# Each rule serves the numbers from its own up to the next rule's. << is the quotient, >> the remainder, and […] is said only if there is one.
numbers:
  cardinal: {ending: o, 0: cero, 1: uno, 2: dos, 3: tres, 4: cuatro, 5: cinco, 6: seis, 7: siete, 8: ocho, 9: nueve, 10: diez, 11: once,
    12: doce, 13: trece, 14: catorce, 15: quince, 16: dieciséis, 17: diecisiete, 18: dieciocho, 19: diecinueve, 20: veinte, 21: veintiuno,
    22: veintidós, 23: veintitrés, 24: veinticuatro, 25: veinticinco, 26: veintiséis, 27: veintisiete, 28: veintiocho, 29: veintinueve,
    30: "treinta[ y >>]", 40: "cuarenta[ y >>]", 50: "cincuenta[ y >>]", 60: "sesenta[ y >>]", 70: "setenta[ y >>]", 80: "ochenta[ y >>]",
    90: "noventa[ y >>]", 100: cien, 101: "ciento >>", 200: "doscient~s[ >>]", 300: "trescient~s[ >>]", 400: "cuatrocient~s[ >>]",
    500: "quinient~s[ >>]", 600: "seiscient~s[ >>]", 700: "setecient~s[ >>]", 800: "ochocient~s[ >>]", 900: "novecient~s[ >>]",
    1000: "mil[ >>]", 2000: "<masculine< mil[ >>]", 1000000: "un millón[ >>]", 2000000: "<masculine< millones[ >>]",
    1000000000000: "un billón[ >>]", 2000000000000: "<masculine< billones[ >>]"}
  masculine: {like: cardinal, 1: un, 21: veintiún}
  feminine: {like: cardinal, ending: a, 1: una, 21: veintiuna, 2000: "<< mil[ >>]"}
  ordinal: {ending: o, 1: primer~, 2: segund~, 3: tercer~, 4: cuart~, 5: quint~, 6: sext~, 7: séptim~, 8: octav~, 9: noven~, 10: décim~,
    11: undécim~, 12: duodécim~, 13: "decimo>>", 17: decimoséptim~, 18: decimoctav~, 19: decimonoven~, 20: "vigésim~[ >>]",
    30: "trigésim~[ >>]", 40: "cuadragésim~[ >>]", 50: "quincuagésim~[ >>]", 60: "sexagésim~[ >>]", 70: "septuagésim~[ >>]",
    80: "octogésim~[ >>]", 90: "nonagésim~[ >>]", 100: centésim~, 101: "#"}
  ordinal_feminine: {like: ordinal, ending: a}
  ordinal_short: {like: ordinal, 1: primer, 3: tercer}
  hour: {0: "=feminine="}
  minute: {0: "y =cardinal="}
  whole_hour: {0: "=feminine= en punto"}
ordinal_marks: {º: ordinal, ".º": ordinal, ª: ordinal_feminine, ".ª": ordinal_feminine, er: ordinal_short, ".er": ordinal_short}
decimal_marks: {",": coma, ".": punto}
range_link: a
scales: [mil, millón, millones, mil millones]
of: de

# The nouns and endings that call for each form of a number. Before any other noun, a number whose gender would show is left to the voice.
genders:
  masculine: ["-o", "-os", "-or", "-ores", "-aje", "-ajes", día, días, mes, meses, problema, problemas, programa, programas, sistema,
    sistemas, idioma, idiomas, mapa, mapas, dólar, dólares, paquete, paquetes, billete, billetes, coche, coches, giga, gigas, mega, megas,
    mil, millón, millones]
  feminine: ["-a", "-as", "-ción", "-ciones", "-sión", "-siones", "-dad", "-dades", "-tud", "-tudes", vez, veces, noche, noches, tarde,
    tardes, calle, calles, parte, partes, clave, claves, foto, fotos, moto, motos, mano, manos, flor, flores]

# Before and after a number that counts nothing.
labels: [número, opción, tecla, pulse, marque, oprima, presione, línea, paso, puerta, planta, piso, habitación, sala, el, día, página]
not_nouns: [de, del, al, en, para, por, con, sin, si, es, son, que, se, "no", ni, lo, la, las, el, los, su, sus, ya, está, hasta, cuando,
  como, pero, ha]

# Before digits that are said one by one, and before those that are a sum.
code_cues: [código, pin, clave, cuenta, número, n.º, referencia, pedido, tarjeta, póliza, contrato, cliente, extensión, código postal,
  terminada en, termina en, acaba en, llame al]
amount_cues: [saldo, total, importe, precio, cuesta, debe, pagar, pago, límite, lectura]
cue_links: [es, era, de, el]

# Money and measures.
currencies:
  EUR: {unit: {one: euro, many: euros}, cent: {one: céntimo, many: céntimos}}
  USD: {unit: {one: dólar, many: dólares}, cent: {one: centavo, many: centavos}}
  GBP: {unit: {one: libra, many: libras, gender: feminine}, cent: {one: penique, many: peniques}}
  CHF: {unit: {one: franco suizo, many: francos suizos}, cent: {one: céntimo, many: céntimos}}
  MXN: {unit: {one: peso, many: pesos}, cent: {one: centavo, many: centavos}}
  ARS: {unit: {one: peso, many: pesos}, cent: {one: centavo, many: centavos}}
  COP: {unit: {one: peso, many: pesos}, cent: {one: centavo, many: centavos}}
  CLP: {unit: {one: peso, many: pesos}}
  UYU: {unit: {one: peso, many: pesos}, cent: {one: centésimo, many: centésimos}}
  DOP: {unit: {one: peso, many: pesos}, cent: {one: centavo, many: centavos}}
  PEN: {unit: {one: sol, many: soles}, cent: {one: céntimo, many: céntimos}}
  BRL: {unit: {one: real, many: reales}, cent: {one: centavo, many: centavos}}
  CAD: {unit: {one: dólar canadiense, many: dólares canadienses}, cent: {one: centavo, many: centavos}}
  JPY: {unit: {one: yen, many: yenes}}
  PLN: {unit: {one: esloti, many: eslotis}}
cents_link: con
units: {"%": {many: por ciento, gender: cardinal}, "°": {one: grado, many: grados}, "°C": {one: grado, many: grados},
  km: {one: kilómetro, many: kilómetros}, km/h: {one: kilómetro por hora, many: kilómetros por hora}, m: {one: metro, many: metros},
  cm: {one: centímetro, many: centímetros}, mm: {one: milímetro, many: milímetros}, kg: {one: kilo, many: kilos},
  g: {one: gramo, many: gramos}, l: {one: litro, many: litros}, ml: {one: mililitro, many: mililitros},
  m²: {one: metro cuadrado, many: metros cuadrados}, m³: {one: metro cúbico, many: metros cúbicos}, kW: {one: kilovatio, many: kilovatios},
  kWh: {one: kilovatio hora, many: kilovatios hora}, MB: {one: mega, many: megas}, GB: {one: giga, many: gigas},
  min: {one: minuto, many: minutos}, h: {one: hora, many: horas, gender: feminine}}

# Dates and times.
months: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre]
weekdays: {lun: lunes, mar: martes, mié: miércoles, jue: jueves, vie: viernes, sáb: sábado, dom: domingo}
date_link: de
day_links: [al, "y", o, y el, o el, hasta el]
clock_suffixes: [h, hs, horas]
clock_cues: [las, a la]
day_parts: {0: de la noche, 1: de la madrugada, 6: de la mañana, 12: del mediodía, 13: de la tarde, 20: de la noche}

# Signs in a sentence, and in an email or web address.
symbols: {"&": "y", "#": almohadilla, "@": arroba, "+": más, "-": menos, "=": igual a, "%": por ciento, "*": asterisco, "×": por}
address_marks: {".": punto, "@": arroba, "/": barra, "-": guion, "_": guion bajo, "+": más, ":": dos puntos, "?": interrogación,
  "=": igual, "&": "y", "#": almohadilla}
address_words: [es, co]
abbreviations: {sr.: señor, sra.: señora, dr.: doctor, dra.: doctora, ud.: usted, n.º: número, nº: número, núm.: número, tel.: teléfono,
  avda.: avenida, aprox.: aproximadamente, etc.: etcétera, p. ej.: por ejemplo}
key_cues: [pulse, marque, oprima, presione, tecla]

# Words that cannot stand together once a figure is written out.
contractions: {las una: la una}
