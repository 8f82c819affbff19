# Numbers, fractions and strings of digits.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

# The numbers from 0 to 99. In a group with `then`, each of `words` is followed by each `join` and each of `then`, and their values are added.
cardinals:
  - words: &units {1: ein, 2: zwei, 3: drei, 4: vier, 5: [fünf, fuenf], 6: sechs, 7: sieben, 8: acht, 9: neun}
  - words: {0: "null", 1: [eins, eine, einen, einem, einer], 2: zwo, 10: zehn, 11: elf, 12: [zwölf, zwoelf], 13: dreizehn, 14: vierzehn,
      15: [fünfzehn, fuenfzehn], 16: sechzehn, 17: siebzehn, 18: achtzehn, 19: neunzehn}
  - words: &tens {20: zwanzig, 30: dreißig, 40: vierzig, 50: [fünfzig, fuenfzig], 60: sechzig, 70: siebzig, 80: achtzig, 90: neunzig}
  - {words: *units, join: [und, " und "], then: *tens}
ordinals:
  - words: {1: erst, 2: zweit, 3: dritt, 4: viert, 5: [fünft, fuenft], 6: sechst, 7: [siebt, siebent], 8: acht, 9: neunt, 10: zehnt, 11: elft,
      12: [zwölft, zwoelft], 13: dreizehnt, 14: vierzehnt, 15: [fünfzehnt, fuenfzehnt], 16: sechzehnt, 17: siebzehnt, 18: achtzehnt, 19: neunzehnt}
    endings: [e, er, en, es, em]
  - {words: *tens, endings: &endings [ste, ster, sten, stes, stem]}
  - {words: *units, join: [und, " und "], then: *tens, endings: *endings}
ordinal_marks: [te, ten, ter, tes, ste, sten, ster]
# "3." is an ordinal.
ordinal_stop: true

hundred: [hundert]
scales: {1000: tausend, 1000000: [million, millionen], 1000000000: [milliarde, milliarden], 1000000000000: [billion, billionen]}
# "Zweihundertdreiundzwanzig" is one word.
compounds: true
and: [und]
point: [komma]
minus: [minus, negativ]
# Before a number that is a place in a list.
options: [option, nummer]
decimal_comma: true
decimal_point_in: [CH, US]

# These words for 1 more often mean "a", and never count before an idiom.
articles: [ein, eine, einen, einem, einer]
idioms: [moment, augenblick, sekunde, bisschen, paar]

fractions:
  half: ["{eine |}halbe", einhalb, ein halb]
  quarter: [viertel]
  and_a_half: [einhalb, und einhalb, und ein halb]
  denominators: {3: drittel, 4: viertel, 5: fünftel, 6: sechstel, 7: siebtel, 8: achtel, 9: neuntel, 10: zehntel, 20: zwanzigstel,
    100: hundertstel, 1000: tausendstel}
  part_endings: [stel]
  over: [durch]

digits:
  leading_zeros: ["null"]
  repeats: {2: [doppel, zweimal, zweimal die, zwei mal die], 3: [dreimal, dreimal die, drei mal die]}
  separators: [strich, bindestrich, schrägstrich, leerzeichen]
  links: [und, dann, die]
  next_group: [dann, und dann, danach, weiter, gefolgt von]
ordinal_scales: {100: "hundertst{e|er|en|es|em}", 1000: "tausendst{e|er|en|es|em}", 1000000: "millionst{e|er|en|es|em}"}
short_scales: {12: dutzend, 1000: [tsd, tsd.], 1000000: [mio, mio.], 1000000000: [mrd, mrd.], 1000000000000000: "billiarde{|n}",
  1000000000000000000: "trillion{|en}"}
collectives: {1.5: anderthalb, 6: "{ein |}halbes dutzend"}
none: [keine, keins, keiner]
