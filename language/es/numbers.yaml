# Numbers, fractions and strings of digits.

# The numbers from 0 to 99. In a group with `then`, each of `words` is followed by each `join` and each of `then`, and their values are added.
cardinals:
  - words: &units {1: [uno, un, una], 2: dos, 3: tres, 4: cuatro, 5: cinco, 6: seis, 7: siete, 8: ocho, 9: nueve}
  - words: {0: cero, 10: diez, 11: once, 12: doce, 13: trece, 14: catorce, 15: quince, 16: dieciséis, 17: diecisiete,
      18: dieciocho, 19: diecinueve, 20: veinte}
  - {words: {20: veinti}, then: *units}
  - words: &tens {30: treinta, 40: cuarenta, 50: cincuenta, 60: sesenta, 70: setenta, 80: ochenta, 90: noventa}
  - {words: *tens, join: " y ", then: *units}
ordinals:
  - words: {1: primer, 3: tercer}
  - words: {1: primer, 2: segund, 3: tercer, 4: cuart, 5: quint, 6: sext, 7: séptim, 8: octav, 9: noven, 10: décim, 11: undécim, 12: duodécim}
    endings: [o, a]
ordinal_marks: [º, ª, °, o, er, ro]

hundreds: {100: [cien, ciento], 200: [doscientos, doscientas], 300: [trescientos, trescientas], 400: [cuatrocientos, cuatrocientas],
  500: [quinientos, quinientas], 600: [seiscientos, seiscientas], 700: [setecientos, setecientas], 800: [ochocientos, ochocientas],
  900: [novecientos, novecientas]}
scales: {1000: mil, 1000000: [millón, millones], 1000000000000: [billón, billones]}
point: [coma, punto]
minus: [menos]
decimal_comma: true
decimal_point_in: [MX, US, PR, DO, GT, HN, NI, PA, PE, SV]

# These words for 1 more often mean "a", and never count before an idiom.
articles: [un, una]
idioms: [momento]

fractions:
  and_a_half: [y medio, y media]

digits:
  repeats: {2: doble, 3: triple}
  separators: [guion]
  plus: [más]
