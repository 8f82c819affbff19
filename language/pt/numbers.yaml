# Numbers, fractions and strings of digits.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

cardinals:
  - words: &units {1: [um, uma], 2: [dois, duas], 3: três, 4: quatro, 5: cinco, 6: seis, 7: sete, 8: oito, 9: nove}
  - words: {0: zero, 10: dez, 11: onze, 12: doze, 13: treze, 14: [catorze, quatorze], 15: quinze, 16: [dezesseis, dezasseis], 17: [dezessete,
    dezassete], 18: dezoito, 19: [dezenove, dezanove]}
  - words: &tens {20: vinte, 30: trinta, 40: quarenta, 50: [cinquenta, cincoenta], 60: sessenta, 70: setenta, 80: oitenta, 90: noventa}
  - {words: *tens, join: " e ", then: *units}
ordinals:
  - words: &firsts {1: primeir, 2: segund, 3: terceir, 4: quart, 5: quint, 6: sext, 7: sétim, 8: oitav, 9: non}
    endings: [o, a]
  - words: &tenths {10: décim, 20: vigésim, 30: trigésim, 40: quadragésim, 50: quinquagésim, 60: sexagésim, 70: [septuagésim, setuagésim],
    80: octogésim, 90: nonagésim}
    endings: [o, a]
  - {words: {11: undécim, 12: duodécim}, endings: [o, a]}
  - {words: *tenths, join: "o ", then: *firsts, endings: o}
  - {words: *tenths, join: "a ", then: *firsts, endings: a}
ordinal_hundreds: {100: "centésim{o|a}", 200: "ducentésim{o|a}", 300: "tr{e|i}centésim{o|a}", 400: "quadri{n|}gentésim{o|a}",
  500: "quingentésim{o|a}", 600: "se{x|is}centésim{o|a}", 700: "se{p|}ti{n|}gentésim{o|a}", 800: "octi{n|}gentésim{o|a}", 900: "non{|in}gentésim{o|a}",
  1000: "milésim{o|a}", 1000000: "milionésim{o|a}"}
ordinal_marks: [º, ª, °, .º, .ª, .°, o]
not_ordinals: [um segundo, por segundo]

hundreds: {100: [cem, cento], 200: "duzent{os|as}", 300: "trezent{os|as}", 400: "quatrocent{os|as}", 500: "quinhent{os|as}",
  600: "seiscent{os|as}", 700: "setecent{os|as}", 800: "oitocent{os|as}", 900: "novecent{os|as}"}
# Brazil's "bilhão" is a thousand million, and Portugal's "bilião" a million million.
scales: {1000: mil, 1000000: "milh{ão|ões}", 1000000000: "bilh{ão|ões}", 1000000000000: ["trilh{ão|ões}", "bili{ão|ões}"]}
short_scales: {10: "dezena{|s}", 100: "centena{|s}", 12: "dúzia{|s}", 1000000: mi, 1000000000: bi, 1000: "milhar{|es}",
  1000000000000000: "{quatri|quadri}lh{ão|ões}", 1000000000000000000: ["quintilh{ão|ões}", "trili{ão|ões}"]}
collectives: {6: meia dúzia}
and: [e]
point: [vírgula, ponto]
minus: [menos, negativo]
none: [nenhum, nenhuma]
options: [número, opção]
decimal_comma: true
decimal_point_in: [US]

# These words for 1 more often mean "a", and never count before an idiom.
articles: [um, uma]
idioms: [momento, momentinho, instante, minutinho, segundo, pouco]

fractions:
  half: [meio, meia, um meio]
  and_a_half: [e meio, e meia, e um meio]
  one_part: {4: quarto, 5: quinto, 8: oitavo, 10: décimo}
  denominators: {2: meios, 3: terços, 4: quartos, 5: quintos, 6: sextos, 7: sétimos, 8: oitavos, 9: nonos, 10: décimos}
  other_parts: [avos, terço]
  of: [de]
  part_endings: [avos, esimos]
  over: [sobre]

digits:
  # Brazilians say "meia", for half a dozen, so that "seis" is not heard as "três".
  names: {6: meia}
  leading_zeros: [zero]
  repeats: {2: [duplo, duas vezes], 3: [triplo, três vezes]}
  separators: [traço, hífen, barra, ponto, dígito, espaço]
  links: [e, depois]
  plus: [mais]
  next_group: [depois, e depois, seguido de]
