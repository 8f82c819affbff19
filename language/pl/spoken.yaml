# How figures, signs and abbreviations are written out for a voice. Written by a language model.

# Each rule serves the numbers from its own up to the next rule's. << is the quotient, >> the remainder, and […] is said only if there is one.
numbers:
  cardinal: {0: zero, 1: jeden, 2: dwa, 3: trzy, 4: cztery, 5: pięć, 6: sześć, 7: siedem, 8: osiem, 9: dziewięć, 10: dziesięć,
    11: jedenaście, 12: dwanaście, 13: trzynaście, 14: czternaście, 15: piętnaście, 16: szesnaście, 17: siedemnaście, 18: osiemnaście,
    19: dziewiętnaście, 20: "dwadzieścia[ >>]", 30: "trzydzieści[ >>]", 40: "czterdzieści[ >>]", 50: "pięćdziesiąt[ >>]",
    60: "sześćdziesiąt[ >>]", 70: "siedemdziesiąt[ >>]", 80: "osiemdziesiąt[ >>]", 90: "dziewięćdziesiąt[ >>]", 100: "sto[ >>]",
    200: "dwieście[ >>]", 300: "trzysta[ >>]", 400: "czterysta[ >>]", 500: "pięćset[ >>]", 600: "sześćset[ >>]", 700: "siedemset[ >>]",
    800: "osiemset[ >>]", 900: "dziewięćset[ >>]", 1000: "tysiąc[ >>]", 2000: "<cardinal< <thousands<[ >>]", 1000000: "milion[ >>]",
    2000000: "<cardinal< <millions<[ >>]", 1000000000: "miliard[ >>]", 2000000000: "<cardinal< <milliards<[ >>]"}
  thousands: {0: tysięcy, 2: tysiące, 5: tysięcy, 20: ">>", 100: ">>"}
  millions: {0: milionów, 2: miliony, 5: milionów, 20: ">>", 100: ">>"}
  milliards: {0: miliardów, 2: miliardy, 5: miliardów, 20: ">>", 100: ">>"}
  masculine: {like: cardinal}
  feminine: {0: "=feminine_parts=", 1: jedna, 2: "=feminine_parts="}
  feminine_parts: {like: cardinal, 2: dwie}
  accusative: {0: "=feminine_parts=", 1: jedną, 2: "=feminine_parts="}
  neuter: {0: "=cardinal=", 1: jedno, 2: "=cardinal="}
  genitive_parts: {0: zera, 1: jeden, 2: dwóch, 3: trzech, 4: czterech, 5: pięciu, 6: sześciu, 7: siedmiu, 8: ośmiu, 9: dziewięciu,
    10: dziesięciu, 11: jedenastu, 12: dwunastu, 13: trzynastu, 14: czternastu, 15: piętnastu, 16: szesnastu, 17: siedemnastu,
    18: osiemnastu, 19: dziewiętnastu, 20: "dwudziestu[ >>]", 30: "trzydziestu[ >>]", 40: "czterdziestu[ >>]", 50: "pięćdziesięciu[ >>]",
    60: "sześćdziesięciu[ >>]", 70: "siedemdziesięciu[ >>]", 80: "osiemdziesięciu[ >>]", 90: "dziewięćdziesięciu[ >>]", 100: "stu[ >>]",
    200: "dwustu[ >>]", 300: "trzystu[ >>]", 400: "czterystu[ >>]", 500: "pięciuset[ >>]", 600: "sześciuset[ >>]", 700: "siedmiuset[ >>]",
    800: "ośmiuset[ >>]", 900: "dziewięciuset[ >>]", 1000: "tysiąca[ >>]", 2000: "<< tysięcy[ >>]", 1000000: "miliona[ >>]",
    2000000: "<< milionów[ >>]", 1000000000: "miliarda[ >>]", 2000000000: "<< miliardów[ >>]"}
  masculine_genitive: {0: "=genitive_parts=", 1: jednego, 2: "=genitive_parts="}
  feminine_genitive: {0: "=genitive_parts=", 1: jednej, 2: "=genitive_parts="}
  neuter_genitive: {like: masculine_genitive}
  cardinal_genitive: {like: masculine_genitive}
  personal: {like: masculine_genitive, 1: "#"}
  day: {ending: ego, 1: pierwsz~, 2: drugi~, 3: trzeci~, 4: czwart~, 5: piąt~, 6: szóst~, 7: siódm~, 8: ósm~, 9: dziewiąt~, 10: dziesiąt~,
    11: jedenast~, 12: dwunast~, 13: trzynast~, 14: czternast~, 15: piętnast~, 16: szesnast~, 17: siedemnast~, 18: osiemnast~,
    19: dziewiętnast~, 20: "dwudziest~[ >>]", 30: "trzydziest~[ >>]", 40: "czterdziest~[ >>]", 50: "pięćdziesiąt~[ >>]",
    60: "sześćdziesiąt~[ >>]", 70: "siedemdziesiąt~[ >>]", 80: "osiemdziesiąt~[ >>]", 90: "dziewięćdziesiąt~[ >>]", 100: "#"}
  year: {like: day, 1900/100: tysiąc dziewięćsetn~, 1901/100: "tysiąc dziewięćset >>", 2000: dwutysięczn~, 2001: "dwa tysiące >>", 2100: "#"}
  year_locative: {like: year, ending: ym, 2: drugim, 3: trzecim}
  hour: {like: day, ending: a, 0: zero, 2: druga}
  hour_genitive: {like: hour, ending: ej, 2: drugiej}
  hour_locative: {like: hour_genitive}
  hour_instrumental: {like: hour, ending: ą, 2: drugą}
  whole_hour: {like: hour, 0: północ}
  whole_hour_genitive: {like: hour_genitive, 0: północy}
  whole_hour_locative: {like: whole_hour_genitive}
  whole_hour_instrumental: {like: hour_instrumental, 0: północą}
  minute: {1: "zero =cardinal=", 10: "=cardinal="}
decimal_marks: {",": przecinek, ".": kropka}

# The nouns and endings that call for each form of a number. Before any other noun, a number whose gender would show is left to the voice.
genders:
  masculine: [dzień, dni, dnia, tydzień, tygodnie, tygodni, tygodnia, miesiąc, miesiące, miesięcy, miesiąca, rok, lata, lat, raz, razy,
    punkt, punkty, punktów, produkt, produkty, produktów, bilet, bilety, biletów, rachunek, rachunki, rachunków, procent]
  feminine: [minuta, minuty, minut, godzina, godziny, godzin, sekunda, sekundy, sekund, osoba, osoby, osób, faktura, faktury, faktur,
    wiadomość, wiadomości, sztuka, sztuki, sztuk, cyfra, cyfry, cyfr, próba, próby, prób, karta, karty, kart, rata, raty, rat, noc, noce,
    nocy]
  accusative: [minutę, godzinę, sekundę, osobę, fakturę, sztukę, cyfrę, próbę, kartę, ratę]
  neuter: [zamówienie, zamówienia, zamówień, konto, konta, kont, miejsce, miejsca, miejsc, połączenie, połączenia, połączeń]
  personal: [klientów, konsultantów, pasażerów, gości]

# The words after which a set such as day_NAME takes the place of day.
cases:
  genitive: {after: [od, do, około, ok., bez, dla, powyżej, poniżej, w ciągu, w wysokości, koło, sprzed], forms: {one: fraction, few: many}}
  locative: {after: [o, po, w]}
  instrumental: {after: [na, przed, między, pomiędzy, a]}
case_skips: [godz., godzinie, godziny, godzinę, godziną]

# Before and after a number that counts nothing.
labels: [numer, nr, opcja, opcję, klawisz, wybierz, wybrać, naciśnij, nacisnąć, linia, krok, pokój, strona]
not_nouns: [lub, albo, oraz, aby, to, jest, jeśli, do, od, na, dla, się, nie]

# Before digits that are said one by one, and before those that are a sum.
code_cues: [kod, pin, konto, konta, numer, numerze, nr, zamówienie, zamówienia, karta, karty, umowy, klienta, pesel, nip, wewnętrzny,
  końcówką, końcówce, kończy się na]
amount_cues: [saldo, suma, kwota, cena, kosztuje, limit, wynosi, odczyt]
cue_links: [to, jest]

# Money and measures.
currencies:
  PLN: {unit: {one: złoty, few: złote, many: złotych, fraction: złotego}, cent: {one: grosz, few: grosze, many: groszy, fraction: grosza}}
  EUR: {unit: {many: euro, gender: neuter}, cent: {one: cent, few: centy, many: centów, fraction: centa}}
  USD: {unit: {one: dolar, few: dolary, many: dolarów, fraction: dolara}, cent: {one: cent, few: centy, many: centów, fraction: centa}}
  GBP: {unit: {one: funt, few: funty, many: funtów, fraction: funta}, cent: {one: pens, few: pensy, many: pensów, fraction: pensa}}
  CHF: {unit: {one: frank, few: franki, many: franków, fraction: franka},
    cent: {one: centym, few: centymy, many: centymów, fraction: centyma}}
  CZK: {unit: {one: korona, few: korony, many: koron, fraction: korony, gender: feminine}}
  UAH: {unit: {one: hrywna, few: hrywny, many: hrywien, fraction: hrywny, gender: feminine}}
  JPY: {unit: {one: jen, few: jeny, many: jenów, fraction: jena}}
units: {"%": {one: procent, few: procent, many: procent, fraction: procent},
  "°C": {one: stopień, few: stopnie, many: stopni, fraction: stopnia},
  km: {one: kilometr, few: kilometry, many: kilometrów, fraction: kilometra}, m: {one: metr, few: metry, many: metrów, fraction: metra},
  cm: {one: centymetr, few: centymetry, many: centymetrów, fraction: centymetra},
  mm: {one: milimetr, few: milimetry, many: milimetrów, fraction: milimetra},
  kg: {one: kilogram, few: kilogramy, many: kilogramów, fraction: kilograma}, g: {one: gram, few: gramy, many: gramów, fraction: grama},
  l: {one: litr, few: litry, many: litrów, fraction: litra}, ml: {one: mililitr, few: mililitry, many: mililitrów, fraction: mililitra},
  kW: {one: kilowat, few: kilowaty, many: kilowatów, fraction: kilowata},
  MB: {one: megabajt, few: megabajty, many: megabajtów, fraction: megabajta},
  GB: {one: gigabajt, few: gigabajty, many: gigabajtów, fraction: gigabajta},
  kWh: {one: kilowatogodzina, few: kilowatogodziny, many: kilowatogodzin, fraction: kilowatogodziny, gender: feminine},
  min: {one: minuta, few: minuty, many: minut, fraction: minuty, gender: feminine},
  gr: {one: grosz, few: grosze, many: groszy, fraction: grosza}}

# Dates and times.
months: [stycznia, lutego, marca, kwietnia, maja, czerwca, lipca, sierpnia, września, października, listopada, grudnia]
weekdays: {pon: poniedziałek, wt: wtorek, śr: środa, czw: czwartek, pt: piątek, sob: sobota, niedz: niedziela}
clock_cues: [o, godz., godzinie, godziny, godzinę, godziną]
year_marks: [roku, r.]
day_links: [do, i, lub, a]

# Signs in a sentence, and in an email or web address.
symbols: {"&": i, "#": krzyżyk, "@": małpa, "+": plus, "-": minus, "=": równa się, "%": procent, "*": gwiazdka, "×": razy}
address_marks: {".": kropka, "@": małpa, "/": ukośnik, "-": myślnik, "_": podkreślnik, "+": plus, ":": dwukropek, "?": znak zapytania,
  "=": równa się, "&": i, "#": krzyżyk}
address_words: [co]
abbreviations: {np.: na przykład, m.in.: między innymi, itd.: i tak dalej, tzn.: to znaczy, o godz.: o godzinie, od godz.: od godziny,
  do godz.: do godziny, na godz.: na godzinę}
key_cues: [naciśnij, nacisnąć, wybierz, wybrać, klawisz]

# Words that cannot stand together once a figure is written out.
contractions: {północ w nocy: północ, północy w nocy: północy, północą w nocy: północą, na północą: na północ,
  na północą w nocy: na północ}
