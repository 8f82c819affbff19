# How figures, signs and abbreviations are written out for a voice. Written by a language model.

# Each rule serves the numbers from its own up to the next rule's. << is the quotient, >> the remainder, and […] is said only if there is one.
numbers:
  cardinal: {ending: o, 0: zero, 1: um, 2: dois, 3: três, 4: quatro, 5: cinco, 6: seis, 7: sete, 8: oito, 9: nove, 10: dez, 11: onze,
    12: doze, 13: treze, 14: catorze, 15: quinze, 16: dezesseis, 17: dezessete, 18: dezoito, 19: dezenove, 20: "vinte[ e >>]",
    30: "trinta[ e >>]", 40: "quarenta[ e >>]", 50: "cinquenta[ e >>]", 60: "sessenta[ e >>]", 70: "setenta[ e >>]", 80: "oitenta[ e >>]",
    90: "noventa[ e >>]", 100: cem, 101: "cento e >>", 200: "duzent~s[ e >>]", 300: "trezent~s[ e >>]", 400: "quatrocent~s[ e >>]",
    500: "quinhent~s[ e >>]", 600: "seiscent~s[ e >>]", 700: "setecent~s[ e >>]", 800: "oitocent~s[ e >>]", 900: "novecent~s[ e >>]",
    1000: "mil[ >rest>]", 2000: "<< mil[ >rest>]", 1000000: "um milhão[ >rest>]", 2000000: "<cardinal< milhões[ >rest>]",
    1000000000: "um bilhão[ >rest>]", 2000000000: "<cardinal< bilhões[ >rest>]"}
  rest: {0: "e ==", 101: "==", 200: "e ==", 201: "==", 300: "e ==", 301: "==", 400: "e ==", 401: "==", 500: "e ==", 501: "==", 600: "e ==",
    601: "==", 700: "e ==", 701: "==", 800: "e ==", 801: "==", 900: "e ==", 901: "==", 1000: "e ==", 100001: "==", 200000: "e ==",
    200001: "==", 300000: "e ==", 300001: "==", 400000: "e ==", 400001: "==", 500000: "e ==", 500001: "==", 600000: "e ==", 600001: "==",
    700000: "e ==", 700001: "==", 800000: "e ==", 800001: "==", 900000: "e ==", 900001: "=="}
  masculine: {like: cardinal}
  feminine: {like: cardinal, ending: a, 1: uma, 2: duas}
  ordinal: {ending: o, 1: primeir~, 2: segund~, 3: terceir~, 4: quart~, 5: quint~, 6: sext~, 7: sétim~, 8: oitav~, 9: non~,
    10: "décim~[ >>]", 20: "vigésim~[ >>]", 30: "trigésim~[ >>]", 40: "quadragésim~[ >>]", 50: "quinquagésim~[ >>]", 60: "sexagésim~[ >>]",
    70: "septuagésim~[ >>]", 80: "octogésim~[ >>]", 90: "nonagésim~[ >>]", 100: "centésim~[ >>]", 200: "#"}
  ordinal_feminine: {like: ordinal, ending: a}
  day: {1: primeiro, 2: "=cardinal="}
  hour: {0: meia-noite, 1: "=feminine="}
  minute: {0: "e =cardinal="}
  whole_hour: {0: meia-noite, 1: uma hora, 2: "=feminine= horas"}
ordinal_marks: {º: ordinal, ".º": ordinal, ª: ordinal_feminine, ".ª": ordinal_feminine}
decimal_marks: {",": vírgula, ".": ponto}
range_link: a
scales: [mil, milhão, milhões, bilhão, bilhões]
of: de

# The nouns and endings that call for each form of a number. Before any other noun, a number whose gender would show is left to the voice.
genders:
  masculine: ["-o", "-os", "-or", "-ores", dia, dias, mês, meses, problema, problemas, programa, programas, sistema, sistemas, mapa, mapas,
    giga, gigas, mega, megas, cartão, cartões, item, itens, pacote, pacotes, bilhete, bilhetes, mil, milhão, milhões, bilhão, bilhões]
  feminine: ["-a", "-as", "-ção", "-ções", "-dade", "-dades", "-gem", "-gens", vez, vezes, noite, noites, tarde, tardes, parte, partes,
    chave, chaves, foto, fotos, moto, motos, cor, cores, flor, flores]

# Before and after a number that counts nothing.
labels: [número, nº, opção, tecla, tecle, digite, pressione, prima, marque, linha, passo, porta, quarto, sala, dia, página]
not_nouns: [de, do, da, dos, das, ao, em, "no", na, para, por, com, sem, se, ou, que, não, os, as, seu, sua, está, foi, até, mas]

# Before digits that are said one by one, and before those that are a sum.
code_cues: [código, pin, senha, conta, número, nº, referência, pedido, protocolo, cartão, contrato, cliente, ramal, cep, cpf, nif, final,
  terminado em, termina em, ligue para]
amount_cues: [saldo, total, valor, montante, preço, custa, deve, pagar, limite, leitura]
cue_links: [é, era, de, o]

# Money and measures.
currencies:
  BRL: {unit: {one: real, many: reais}, cent: {one: centavo, many: centavos}}
  EUR: {unit: {one: euro, many: euros}, cent: {one: centavo, many: centavos}}
  USD: {unit: {one: dólar, many: dólares}, cent: {one: centavo, many: centavos}}
  GBP: {unit: {one: libra, many: libras, gender: feminine}, cent: {one: péni, many: pence}}
  CHF: {unit: {one: franco suíço, many: francos suíços}, cent: {one: cêntimo, many: cêntimos}}
  CAD: {unit: {one: dólar canadense, many: dólares canadenses}, cent: {one: centavo, many: centavos}}
  AOA: {unit: {one: kwanza, many: kwanzas}, cent: {one: cêntimo, many: cêntimos}}
  MZN: {unit: {one: metical, many: meticais}, cent: {one: centavo, many: centavos}}
  JPY: {unit: {one: iene, many: ienes}}
  PLN: {unit: {one: zlóti, many: zlótis}}
cents_link: e
units: {"%": por cento, "°": {one: grau, many: graus}, "°C": {one: grau, many: graus}, km: {one: quilômetro, many: quilômetros},
  km/h: {one: quilômetro por hora, many: quilômetros por hora}, m: {one: metro, many: metros}, cm: {one: centímetro, many: centímetros},
  mm: {one: milímetro, many: milímetros}, kg: {one: quilo, many: quilos}, g: {one: grama, many: gramas}, l: {one: litro, many: litros},
  ml: {one: mililitro, many: mililitros}, m²: {one: metro quadrado, many: metros quadrados}, m³: {one: metro cúbico, many: metros cúbicos},
  kW: {one: quilowatt, many: quilowatts}, kWh: {one: quilowatt-hora, many: quilowatts-hora}, MB: {one: mega, many: megas},
  GB: {one: giga, many: gigas}, min: {one: minuto, many: minutos}, h: {one: hora, many: horas, gender: feminine}}

# Dates and times.
months: [janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro, dezembro]
weekdays: {seg: segunda-feira, ter: terça-feira, qua: quarta-feira, qui: quinta-feira, sex: sexta-feira, sáb: sábado, dom: domingo}
date_link: de
day_links: [a, e, ou, até]
clock_suffixes: [h, horas, min]
clock_cues: [às, à]
day_parts: {0: da noite, 1: da manhã, 12: da tarde, 19: da noite}

# Signs in a sentence, and in an email or web address.
symbols: {"&": e, "#": jogo da velha, "@": arroba, "+": mais, "-": menos, "=": igual a, "%": por cento, "*": asterisco, "×": vezes}
address_marks: {".": ponto, "@": arroba, "/": barra, "-": hífen, "_": underline, "+": mais, ":": dois pontos, "?": interrogação,
  "=": igual, "&": e, "#": cerquilha}
address_words: [co]
abbreviations: {sr.: senhor, sra.: senhora, dr.: doutor, dra.: doutora, nº: número, n.º: número, tel.: telefone, av.: avenida,
  aprox.: aproximadamente}
key_cues: [tecle, digite, pressione, prima, tecla]

# Words that cannot stand together once a figure is written out.
contractions: {às uma: à uma, das uma: da uma, às meia-noite: à meia-noite, das meia-noite: da meia-noite}
