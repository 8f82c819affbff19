# Numbers, fractions and strings of digits.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

# The numbers from 0 to 99. In a group with `then`, each of `words` is followed by each `join` and each of `then`, and their values are added.
cardinals:
  - words: &units {1: [uno, un, una], 2: dos, 3: tres, 4: cuatro, 5: cinco, 6: seis, 7: siete, 8: ocho, 9: nueve}
  - words: {0: cero, 10: diez, 11: once, 12: doce, 13: trece, 14: catorce, 15: quince, 16: dieciséis, 17: diecisiete,
      18: dieciocho, 19: diecinueve, 20: veinte}
  - {words: {20: veinti}, then: *units}
  - words: &tens {30: treinta, 40: cuarenta, 50: cincuenta, 60: sesenta, 70: setenta, 80: ochenta, 90: noventa}
  - {words: *tens, join: " y ", then: *units}
  # Older spellings.
  - {words: {20: veinte}, join: " y ", then: *units}
  - {words: {10: diez}, join: " y ", then: {6: seis, 7: siete, 8: ocho, 9: nueve}}
ordinals:
  - words: {1: primer, 3: tercer, 13: [decimotercer, décimo tercer], 21: vigésimo primer}
  - words: &firsts {1: primer, 2: segund, 3: tercer, 4: cuart, 5: quint, 6: sext, 7: [séptim, sétim], 8: octav, 9: noven}
    endings: [o, a]
  - words: &tenths {10: décim, 20: vigésim, 30: trigésim, 40: [cuadragésim, quadragésim], 50: quincuagésim, 60: sexagésim, 70: septuagésim, 80: octogésim,
    90: nonagésim}
    endings: [o, a]
  - {words: {11: undécim, 12: duodécim, 18: decimoctav, 28: vigesimoctav}, endings: [o, a]}
  - {words: *tenths, join: ["o ", "a ", o], then: *firsts, endings: [o, a]}
ordinal_marks: [º, ª, °, .º, .ª, .°, .er, o, er, ro, ra, do, da, to, ta, mo, ma, vo, va, "no", na]

hundreds: {100: [cien, ciento], 200: "dos{| }cient{os|as}", 300: "tres{| }cient{os|as}", 400: "cuatro{| }cient{os|as}",
  500: [quinientos, quinientas], 600: "seis{| }cient{os|as}", 700: [setecientos, setecientas], 800: "ocho{| }cient{os|as}",
  900: [novecientos, novecientas]}
scales: {1000: mil, 1000000: [millón, millones], 1000000000: "millardo{|s}", 1000000000000: [billón, billones]}
point: [coma, punto]
minus: [menos, negativo]
decimal_comma: true
decimal_point_in: [MX, US, PR, DO, GT, HN, NI, PA, PE, SV, "419"]

# These words for 1 more often mean "a", and never count before an idiom.
articles: [un, una]
idioms: [momento, momentito, segundo, instante, poco]

fractions:
  half: [medio, media, un medio]
  and_a_half: [y medio, y media, y un medio]
  one_part: {4: cuarto, 5: quinto, 8: octavo, 10: décimo}
  denominators: {2: medios, 3: tercios, 4: cuartos, 5: quintos, 6: sextos, 7: séptimos, 8: octavos, 9: novenos, 10: décimos}
  other_parts: [tercio]
  of: [de]
  part_endings: [avos, esimos, esimas]
  over: [sobre]

digits:
  leading_zeros: [cero]
  repeats: {2: [doble, dos veces], 3: [triple, tres veces]}
  separators: [guion, barra, espacio]
  links: [y, luego, después]
  plus: [más]
  next_group: [luego, y luego, después, seguido de]
ordinal_hundreds: {100: "centésim{o|a}", 200: "ducentésim{o|a}", 300: "tri{c|g}entésim{o|a}", 400: "cuadri{n|}gentésim{o|a}", 500: "quingentésim{o|a}",
  600: "sexcentésim{o|a}", 700: "septi{n|}gentésim{o|a}", 800: "octi{n|}gentésim{o|a}", 900: "noningentésim{o|a}", 1000: "milésim{o|a}",
  1000000: "millonésim{o|a}"}
not_ordinals: [un segundo, por segundo]
short_scales: {10: "decena{|s}", 100: "centena{|s}", 12: "docena{|s}", 1000: "millar{|es}", 1000000000000000000: [trillón, trillones]}
multipliers: {2: un par de}
collectives: {2: [un par, un par de], 6: media docena}
# "Dosmil" is a common spelling.
compounds: true
and: [y]
# "Tres con cinco" is 3.5, but only where nothing follows it.
loose_point: [con]
none: [ninguno, ninguna]
options: [número, opción]
