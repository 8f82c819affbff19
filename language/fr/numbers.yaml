# Numbers, fractions and strings of digits.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

# The numbers from 0 to 99. In a group with `then`, each of `words` is followed by each `join` and each of `then`, and their values are added.
cardinals:
  - words: {0: zéro, 71: soixante et onze, 80: quatre-vingts}
  - words: &units {1: [un, une], 2: deux, 3: trois, 4: quatre, 5: cinq, 6: six, 7: sept, 8: huit, 9: neuf}
  - words: &teens {10: dix, 11: onze, 12: douze, 13: treize, 14: quatorze, 15: quinze, 16: seize, 17: dix-sept, 18: dix-huit, 19: dix-neuf}
  - words: &tens {20: vingt, 30: trente, 40: quarante, 50: cinquante, 60: soixante, 70: septante, 80: [quatre-vingt, huitante, octante], 90: nonante}
  - {words: *tens, join: " ", then: *units}
  - {words: *tens, join: " et ", then: {1: [un, une]}}
  - {words: &scores {60: soixante, 80: quatre-vingt}, join: " ", then: *teens}
ordinals:
  - words: {1: [premier, première], 2: [second, seconde], 71: soixante et onzième}
  - words: &firsts {1: unième, 2: deuxième, 3: troisième, 4: quatrième, 5: cinquième, 6: sixième, 7: septième, 8: huitième, 9: neuvième}
  - words: &tenths {10: dixième, 11: onzième, 12: douzième, 13: treizième, 14: quatorzième, 15: quinzième, 16: seizième,
      17: dix-septième, 18: dix-huitième, 19: dix-neuvième}
  - words: {20: vingtième, 30: trentième, 40: quarantième, 50: cinquantième, 60: soixantième, 70: septantième,
      80: [quatre-vingtième, huitantième], 90: nonantième}
  - {words: *tens, join: " ", then: *firsts}
  - {words: *tens, join: " et ", then: {1: unième}}
  - {words: *scores, join: " ", then: *tenths}
ordinal_marks: [er, re, ère, e, ème, ième, eme, nd, nde]

hundred: [cent, cents]
scales: {1000: [mille, mil], 1000000: [million, millions], 1000000000: [milliard, milliards], 1000000000000: [billion, billions]}
point: [virgule, point]
minus: [moins, négatif]
# Before a number that is a place in a list.
options: [option, numéro]
decimal_comma: true
decimal_point_in: [CH, US]

# These words for 1 more often mean "a", and never count before an idiom.
articles: [un, une]
idioms: [moment, instant, seconde, peu, petit]

fractions:
  half: [demi, un demi]
  and_a_half: [et demi, et demie]
  one_part: {4: quart, 5: cinquième, 8: huitième, 10: dixième}
  denominators: {2: demis, 3: tiers, 4: quarts, 5: cinquièmes, 6: sixièmes, 7: septièmes, 8: huitièmes, 9: neuvièmes, 10: dixièmes, 100: centièmes}
  of: [de]
  part_endings: [iemes]
  over: [sur]

digits:
  leading_zeros: [zéro]
  repeats: {2: [double, deux fois], 3: [triple, trois fois]}
  separators: [tiret, espace]
  links: [et, puis, ensuite]
  next_group: [puis, et puis, ensuite, suivi de]
ordinal_scales: {100: centième, 1000: millième, 1000000: millionième, 1000000000: milliardième}
not_ordinals: [une seconde, par seconde]
short_scales: {12: "douzaine{|s}", 10: dizaines, 100: centaines, 1000: milliers, 1000000000000000: "billiard{|s}",
  1000000000000000000: "trillion{|s}"}
collectives: {6: "{une |}demi-douzaine"}
elisions: [d, qu]
and: [et]
none: [aucun, aucune]
