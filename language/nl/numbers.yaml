# Numbers, fractions and strings of digits.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

cardinals:
  - words: &units {1: een, 2: twee, 3: drie, 4: vier, 5: vijf, 6: zes, 7: zeven, 8: acht, 9: negen}
  - words: {0: nul, 10: tien, 11: elf, 12: twaalf, 13: dertien, 14: veertien, 15: vijftien, 16: zestien, 17: zeventien, 18: achttien, 19: negentien}
  - words: &tens {20: twintig, 30: dertig, 40: veertig, 50: vijftig, 60: zestig, 70: zeventig, 80: tachtig, 90: negentig}
  - {words: *units, join: [en, " en "], then: *tens}
ordinals:
  - words: {0: nulde, 1: eerste, 2: tweede, 3: derde, 4: vierde, 5: vijfde, 6: zesde, 7: zevende, 8: achtste, 9: negende, 10: tiende, 11: elfde,
    12: twaalfde, 13: dertiende, 14: veertiende, 15: vijftiende, 16: zestiende, 17: zeventiende, 18: achttiende, 19: negentiende}
  - {words: *tens, endings: ste}
  - {words: *units, join: [en, " en "], then: *tens, endings: ste}
ordinal_marks: [e, de, ste]
ordinal_scales: {100: honderdste, 1000: duizendste, 1000000: miljoenste, 1000000000: miljardste}

hundred: [honderd]
scales: {1000: duizend, 1000000: miljoen, 1000000000: miljard, 1000000000000: biljoen}
short_scales: {12: dozijn, 1000000: mln, 1000000000: mld, 144: gros, 1000000000000000: biljard, 1000000000000000000: triljoen}
collectives: {1.5: [anderhalf, anderhalve], 6: [half dozijn, een half dozijn]}
# "Tweehonderdvierentwintig" is one word.
compounds: true
and: [en]
point: [komma, punt]
minus: [min, minus, negatief]
none: [geen]
options: [nummer, optie]
decimal_comma: true
decimal_point_in: [US]

# This word for 1 more often means "a", and never counts before an idiom.
articles: [een]
idioms: [moment, momentje, ogenblik, ogenblikje, seconde, beetje, paar]

fractions:
  half: [half, een half, halve, een halve]
  quarter: [kwart]
  and_a_half: [en een half, en een halve, eneenhalf, enhalf, en half]
  one_part: {4: kwart}
  denominators: {4: kwart}
  of: [van]
  ordinal_parts: true
  over: [gedeeld door]

digits:
  leading_zeros: [nul]
  repeats: {2: [dubbel, dubbele, twee keer, tweemaal], 3: [drie keer, driemaal]}
  separators: [streepje, spatie]
  links: [en, dan]
  next_group: [dan, en dan, daarna, gevolgd door]
