# Numbers, fractions and strings of digits.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

cardinals:
  - words: {0: zero, 1: [uno, un, una], 8: otto, 10: dieci, 11: undici, 12: dodici, 13: tredici, 14: quattordici, 15: quindici, 16: sedici,
    17: diciassette, 18: [diciotto, dicotto], 19: diciannove}
  - words: &units {2: due, 3: tre, 4: quattro, 5: cinque, 6: sei, 7: sette, 9: nove}
  - words: &tens {20: venti, 30: trenta, 40: quaranta, 50: cinquanta, 60: sessanta, 70: settanta, 80: ottanta, 90: novanta}
  - {words: *tens, join: ["", " "], then: *units}
  - words: &stems {20: vent, 30: trent, 40: quarant, 50: cinquant, 60: sessant, 70: settant, 80: ottant, 90: novant}
    then: {1: [uno, un, una], 8: otto}
  - {words: *tens, join: " ", then: {1: uno, 8: otto}}
ordinals:
  - words: {1: prim, 2: second, 3: terz, 4: quart, 5: quint, 6: sest, 7: settim, 8: ottav, 9: non, 10: decim}
    endings: [o, a]
  - words: {11: undic, 12: dodic, 13: tredic, 14: quattordic, 15: quindic, 16: sedic, 17: diciassett, 18: diciott, 19: diciannov}
    endings: &endings [esimo, esima]
  - {words: &short {2: du, 3: tre, 4: quattr, 5: cinqu, 6: sei, 7: sett, 9: nov}, endings: *endings}
  - {words: {1: un, 8: ott}, endings: *endings}
  - {words: *stems, endings: *endings}
  - {words: *stems, then: {1: un, 8: ott}, endings: *endings}
  - {words: *tens, then: *short, endings: *endings}
ordinal_marks: [º, ª, °, o, esimo, esima]
ordinal_scales: {100: "centesim{o|a}", 1000: "millesim{o|a}", 1000000: "milionesim{o|a}"}
not_ordinals: [un secondo, al secondo, un quarto]

hundred: [cento]
scales: {1000: [mille, mila], 1000000: "milion{e|i}", 1000000000: "miliard{o|i}", 1000000000000: "bilion{e|i}"}
short_scales: {12: "dozzin{a|e}", 1000000: mln, 1000000000: mld, 10: decine, 100: centinaia, 1000: migliaia, 1000000000000000: "biliard{o|i}",
  1000000000000000000: "trilion{e|i}"}
multipliers: {2: un paio di}
collectives: {2: [un paio, un paio di], 6: mezza dozzina}
# "Duecentotrentatré" is one word, and "cento" loses its vowel in "centottanta".
compounds: true
clipped: {cent: cento, un: un, vent: venti, trent: trenta, quarant: quaranta, cinquant: cinquanta, sessant: sessanta, settant: settanta,
  ottant: ottanta, novant: novanta}
elisions: [l, all, dall, dell, nell, sull, d]
and: [e]
point: [virgola, punto]
minus: [meno, negativo]
none: [nessuno, nessuna]
options: [numero, opzione]
decimal_comma: true
decimal_point_in: [CH, US]

# These words for 1 more often mean "a", and never count before an idiom.
articles: [un, una]
idioms: [momento, attimo, secondo, istante, po]

fractions:
  half: [mezzo, mezza, un mezzo]
  and_a_half: [e mezzo, e mezza, e un mezzo]
  one_part: {4: quarto, 5: quinto, 8: ottavo, 10: decimo}
  denominators: {2: mezzi, 3: terzi, 4: quarti, 5: quinti, 6: sesti, 7: settimi, 8: ottavi, 9: noni, 10: decimi}
  of: [di]
  part_endings: [cesimi, tesimi, nesimi, lesimi, uesimi, resimi, iesimi, vesimi, eesimi]
  over: [su, fratto]

digits:
  leading_zeros: [zero]
  repeats: {2: [doppio, doppia, due volte], 3: [triplo, tripla, tre volte]}
  separators: [trattino, barra, spazio]
  links: [e, poi]
  plus: [più]
  next_group: [poi, e poi, seguito da]
