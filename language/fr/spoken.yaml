# How figures, signs and abbreviations are written out for a voice. Written by a language model.

# Each rule serves the numbers from its own up to the next rule's. << is the quotient, >> the remainder, and […] is said only if there is one.
numbers:
  cardinal: {0: zéro, 1: un, 2: deux, 3: trois, 4: quatre, 5: cinq, 6: six, 7: sept, 8: huit, 9: neuf, 10: dix, 11: onze, 12: douze,
    13: treize, 14: quatorze, 15: quinze, 16: seize, 17: "dix->>", 20: "vingt[>after_ten>]", 30: "trente[>after_ten>]",
    40: "quarante[>after_ten>]", 50: "cinquante[>after_ten>]", 60: "soixante[>after_ten>]", 70: "soixante>after_seventy>",
    80: "quatre-vingt>after_eighty>", 90: "quatre-vingt>after_ninety>", 100: "cent[ >>]", 200: "<cardinal< cents",
    201: "<cardinal< cent >>", 1000: "mille[ >>]", 2000: "<before_mille< mille[ >>]", 1000000: "un million[ >>]",
    2000000: "<cardinal< millions[ >>]", 1000000000: "un milliard[ >>]", 2000000000: "<cardinal< milliards[ >>]"}
  after_ten: {1: " et ==", 2: "-=="}
  after_seventy: {0: "-dix", 1: " et onze", 2: "-douze", 3: "-treize", 4: "-quatorze", 5: "-quinze", 6: "-seize", 7: "-dix-=="}
  after_eighty: {0: s, 1: "-=="}
  after_ninety: {like: after_seventy, 1: "-onze"}
  before_mille: {like: cardinal, 80: "quatre-vingt[->>]", 200: "<cardinal< cent"}
  masculine: {like: cardinal}
  feminine: {like: cardinal, 1: une}
  ordinal: {1: premier, 2: "=nth="}
  ordinal_feminine: {1: première, 2: "=nth="}
  nth: {1: unième, 2: deuxième, 3: troisième, 4: quatrième, 5: cinquième, 6: sixième, 7: septième, 8: huitième, 9: neuvième, 10: dixième,
    11: onzième, 12: douzième, 13: treizième, 14: quatorzième, 15: quinzième, 16: seizième, 17: "dix->>", 20: vingtième,
    21: "vingt>after_ten>", 30: trentième, 31: "trente>after_ten>", 40: quarantième, 41: "quarante>after_ten>", 50: cinquantième,
    51: "cinquante>after_ten>", 60: soixantième, 61: "soixante>after_ten>", 70: "#", 100: centième, 101: "#"}
  day: {1: premier, 2: "=cardinal="}
  hour: {0: minuit, 1: une heure, 2: "=feminine= heures"}
  minute: {0: "=feminine="}
  whole_hour: {like: hour, 12: midi, 13: "=feminine= heures"}
ordinal_marks: {er: ordinal, re: ordinal_feminine, ère: ordinal_feminine, e: ordinal, ème: ordinal, eme: ordinal}
decimal_marks: {",": virgule, ".": point}
digit_pairs: true
range_link: à
scales: [million, millions, milliard, milliards]
of: de

# The nouns and endings that call for each form of a number. Before any other noun, a number whose gender would show is left to the voice.
genders:
  masculine: ["-ment", "-ments", "-eau", "-eaux", "-ier", "-iers", "-et", "-ets", jour, jours, mois, an, ans, message, messages, compte,
    comptes, appel, appels, article, articles, colis, produit, produits, rendez, point, points, client, clients, essai, essais, chiffre,
    chiffres, million, millions, milliard, milliards]
  feminine: ["-tion", "-tions", "-ette", "-ettes", "-ée", "-ées", "-ance", "-ances", heure, heures, minute, minutes, seconde, secondes,
    semaine, semaines, nuit, nuits, fois, personne, personnes, facture, factures, carte, cartes, commande, commandes, place, places,
    chambre, chambres, ligne, lignes, tentative, tentatives, page, pages]

# Before and after a number that counts nothing.
labels: [numéro, "n°", option, touche, tapez, appuyez sur, ligne, étape, porte, chambre, salle, le, page]
not_nouns: [de, du, des, au, aux, en, et, ou, pour, par, avec, sans, si, sur, est, sont, que, qui, ne, le, la, les, puis, dans, mais]

# Before digits that are said one by one, and before those that are a sum.
code_cues: [code, pin, compte, numéro, "n°", référence, commande, carte, contrat, dossier, client, poste, se terminant par, se termine par,
  finissant par]
amount_cues: [solde, total, montant, prix, coûte, devez, payer, paiement, plafond, relevé, code postal]
cue_links: [est, était, de, le]

# Money and measures.
currencies:
  EUR: {unit: {one: euro, many: euros}, cent: {one: centime, many: centimes}}
  USD: {unit: {one: dollar, many: dollars}, cent: {one: cent, many: cents}}
  CAD: {unit: {one: dollar, many: dollars}, cent: {one: cent, many: cents}}
  GBP: {unit: {one: livre, many: livres, gender: feminine}, cent: {one: penny, many: pence}}
  CHF: {unit: {one: franc, many: francs}, cent: {one: centime, many: centimes}}
  MAD: {unit: {one: dirham, many: dirhams}, cent: {one: centime, many: centimes}}
  XOF: {unit: {one: franc CFA, many: francs CFA}}
  BRL: {unit: {one: réal, many: réaux}, cent: {one: centavo, many: centavos}}
  JPY: {unit: {one: yen, many: yens}}
  PLN: {unit: {one: zloty, many: zlotys}}
cents_link: et
units: {"%": pour cent, "°": {one: degré, many: degrés}, "°C": {one: degré, many: degrés}, km: {one: kilomètre, many: kilomètres},
  km/h: {one: kilomètre-heure, many: kilomètres-heure}, m: {one: mètre, many: mètres}, cm: {one: centimètre, many: centimètres},
  mm: {one: millimètre, many: millimètres}, kg: {one: kilo, many: kilos}, g: {one: gramme, many: grammes}, l: {one: litre, many: litres},
  ml: {one: millilitre, many: millilitres}, m²: {one: mètre carré, many: mètres carrés}, m³: {one: mètre cube, many: mètres cubes},
  kW: {one: kilowatt, many: kilowatts}, kWh: {one: kilowattheure, many: kilowattheures},
  min: {one: minute, many: minutes, gender: feminine}, h: {one: heure, many: heures, gender: feminine},
  Mo: {one: mégaoctet, many: mégaoctets}, Go: {one: gigaoctet, many: gigaoctets}}

# Dates and times.
months: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre]
weekdays: {lun: lundi, mar: mardi, mer: mercredi, jeu: jeudi, ven: vendredi, sam: samedi, dim: dimanche}
day_links: [au, et, ou, et le, ou le]

# Signs in a sentence, and in an email or web address.
symbols: {"&": et, "#": dièse, "@": arobase, "+": plus, "-": moins, "=": égale, "%": pour cent, "*": étoile, "×": fois}
address_marks: {".": point, "@": arobase, "/": slash, "-": tiret, "_": tiret bas, "+": plus, ":": deux-points, "?": point d'interrogation,
  "=": égal, "&": et, "#": dièse}
address_words: [co]
abbreviations: {mme: madame, mlle: mademoiselle, dr: docteur, "n°": numéro, tél.: téléphone, av.: avenue, bd: boulevard, env.: environ,
  etc.: et cetera}
key_cues: [touche, sur, tapez]

# Words that cannot stand together once a figure is written out.
contractions: {de euros: d'euros, de une heure: d'une heure, de un euro: d'un euro, midi zéro: midi, midi du matin: midi, minuit du matin: minuit}
