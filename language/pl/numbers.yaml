# Numbers, fractions and strings of digits.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

# Each number has its nominative first, and then the other cases that callers use.
cardinals:
  - words: &units {1: [jeden], 2: [dwa, dwie, dwóch, dwu], 3: [trzy, trzech], 4: "czter{y|ech}", 5: "pię{ć|ciu}", 6: "sześ{ć|ciu}",
    7: "sied{em|miu}", 8: [osiem, ośmiu], 9: "dziewię{ć|ciu}"}
  - words: {1: [jeden, "jedn{a|o|ego|ej|ym}"], 2: [dwa, dwaj, dwoje, dwoma, dwiema, dwóm], 3: [trzy, trzej, troje, trzema], 4: [cztery, czterej,
    czworo, czterema], 5: [pięć, pięcioro, pięcioma], 6: [sześć, sześcioma], 7: [siedem, siedmioma], 8: [osiem, ośmioma], 9: [dziewięć,
    dziewięcioma]}
  - words: {0: [zero, zera], 10: "dziesię{ć|ciu|cioma}", 11: "jedena{ście|stu}", 12: [dwanaście, dwunastu], 13: "trzyna{ście|stu}",
    14: "czterna{ście|stu}", 15: "piętna{ście|stu}", 16: "szesna{ście|stu}", 17: "siedemna{ście|stu}", 18: "osiemna{ście|stu}",
    19: "dziewiętna{ście|stu}"}
  - words: &tens {20: [dwadzieścia, dwudziestu], 30: "trzydzie{ści|stu}", 40: "czterdzie{ści|stu}", 50: "pięćdziesi{ąt|ęciu}",
    60: "sześćdziesi{ąt|ęciu}", 70: "siedemdziesi{ąt|ęciu}", 80: "osiemdziesi{ąt|ęciu}", 90: "dziewięćdziesi{ąt|ęciu}"}
  - {words: *tens, join: " ", then: *units}
ordinals:
  - words: &firsts {1: pierwsz, 4: czwart, 5: piąt, 6: szóst, 7: siódm, 8: ósm, 9: dziewiąt}
    endings: &endings [y, a, e, ego, ej, ym]
  - words: &soft {2: "drug{i|a|ie|iego|iej|im}", 3: "trzec{i|ia|ie|iego|iej|im}"}
  - words: {10: dziesiąt, 11: jedenast, 12: dwunast, 13: trzynast, 14: czternast, 15: piętnast, 16: szesnast, 17: siedemnast, 18: osiemnast,
    19: dziewiętnast}
    endings: *endings
  - words: &tenths {20: dwudziest, 30: trzydziest, 40: czterdziest, 50: pięćdziesiąt, 60: sześćdziesiąt, 70: siedemdziesiąt, 80: osiemdziesiąt,
    90: dziewięćdziesiąt}
    endings: *endings
  - {words: *tenths, join: "y ", then: *firsts, endings: y}
  - {words: *tenths, join: "a ", then: *firsts, endings: a}
  - {words: *tenths, join: "e ", then: *firsts, endings: e}
  - {words: *tenths, join: "ego ", then: *firsts, endings: ego}
  - {words: *tenths, join: "ej ", then: *firsts, endings: ej}
  - {words: *tenths, join: "ym ", then: *firsts, endings: ym}
  - {words: *tenths, join: ["y ", "a ", "e ", "ego ", "ej ", "ym "], then: *soft}
ordinal_hundreds: {100: "setn{y|a|e|ego|ej|ym}", 200: "{dwusetn|dwóchsetn}{y|a|e|ego}", 300: "trzechsetn{y|a|e|ego}",
  400: "czterechsetn{y|a|e|ego}", 500: "pięćsetn{y|a|e|ego}", 600: "sześćsetn{y|a|e|ego}", 700: "siedemsetn{y|a|e|ego}",
  800: "osiemsetn{y|a|e|ego}", 900: "dziewięćsetn{y|a|e|ego}", 1000: "tysięczn{y|a|e|ego|ym}", 2000: "dwutysięczn{y|a|e|ego|ym}"}
ordinal_marks: ["{|-}{go|ego|ty|szy|gi|ci|my}"]
ordinal_stop: true

hundreds: {100: [sto, stu], 200: [dwieście, dwustu], 300: "trzyst{a|u}", 400: "czteryst{a|u}", 500: "pię{ć|ciu}set", 600: "sześ{ć|ciu}set",
  700: "sied{em|miu}set", 800: [osiemset, ośmiuset], 900: "dziewię{ć|ciu}set"}
scales: {1000: ["tysiąc{|e|a|u}", tysięcy], 1000000: "milion{|y|a|ów}", 1000000000: "miliard{|y|a|ów}", 1000000000000: "bilion{|y|a|ów}"}
short_scales: {12: "tuzin{|y|ów}", 1000: [tys, tys.], 1000000: mln, 1000000000: mld}
collectives: {1.5: [półtora, półtorej], 6: pół tuzina}
point: [przecinek, kropka]
minus: [minus]
none: [żaden, żadna, żadnego]
options: [numer, opcja, opcję]
decimal_comma: true
decimal_point_in: [US]

pronoun: [jedna, jeden]
idioms: [moment, "chwil{a|ę|eczkę}", "sekund{a|ę}"]

fractions:
  half: [pół]
  quarter: [ćwierć]
  and_a_half: [i pół]
  denominators: {4: czwarte}

digits:
  # The nouns for the digits: "dwójka".
  names: {1: jedynka, 2: dwójka, 3: trójka, 4: czwórka, 5: piątka, 6: szóstka, 7: siódemka, 8: ósemka, 9: dziewiątka}
  leading_zeros: [zero]
  repeats: {2: ["podwójn{e|a}", dwa razy], 3: ["potrójn{e|a}", trzy razy]}
  separators: [myślnik, kreska, spacja, ukośnik, łamane przez, łamane na]
  links: [i, potem]
  next_group: [potem, dalej, następnie, i potem]
