# Numbers, fractions and strings of digits.

# The numbers from 0 to 99. In a group with `then`, each of `words` is followed by each `join` and each of `then`, and their values are added.
cardinals:
  - words: &units {1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine}
  - words: {0: [zero, nought, naught], 10: ten, 11: eleven, 12: twelve, 13: thirteen, 14: fourteen, 15: fifteen,
      16: sixteen, 17: seventeen, 18: eighteen, 19: nineteen}
  - words: &tens {20: twenty, 30: thirty, 40: [forty, fourty], 50: fifty, 60: sixty, 70: seventy, 80: eighty, 90: [ninety, ninty]}
  - {words: *tens, join: [" ", ""], then: *units}
ordinals:
  - words: &firsts {1: first, 2: second, 3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh, 8: eighth, 9: ninth}
  - words: {0: zeroth, 10: tenth, 11: eleventh, 12: twelfth, 13: thirteenth, 14: fourteenth, 15: fifteenth, 16: sixteenth,
      17: seventeenth, 18: eighteenth, 19: nineteenth, 20: twentieth, 30: thirtieth, 40: fortieth, 50: fiftieth,
      60: sixtieth, 70: seventieth, 80: eightieth, 90: ninetieth}
  - {words: *tens, join: " ", then: *firsts}
ordinal_marks: [st, nd, rd, th]

hundred: [hundred]
scales: {1000: [thousand, grand], 100000: [lakh, lakhs], 1000000: million, 10000000: [crore, crores],
  1000000000: billion, 1000000000000: trillion, 1000000000000000: quadrillion}
# These scales need a number before them, and mean money.
slang_scales: [grand]
short_scales: {12: [dozen, dozens, doz, dozs, dz, dzs], 1000000: mil}
ordinal_scales: {100: hundredth, 1000: thousandth, 1000000: millionth, 1000000000: billionth, 1000000000000: trillionth}
# These are numbers only before "hundred" or a scale.
multipliers: {2: [couple, couple of]}
collectives: {2: [a couple, a pair], 6: half a dozen, 12: a dozen}
a: [a]
and: [and]
point: [point]
minus: [minus, negative]
none: [none, nil]
# Before a number that is a place in a list.
options: [number, option]

# "One" counts nothing in "the new one" or "one moment", and "a second" is no ordinal.
pronoun: [one]
before_pronoun: [the, this, that, which, no, any, each, every, another, other, new, old, last, next, first, second, third, same, right, wrong]
idioms: [moment, second, sec, more thing]
not_ordinals: [a second, one second, per second, every second, split second]

fractions:
  half: [half, half a, a half, one half]
  quarter: [quarter]
  and_a_half: [and a half, and one half]
  # After "a" or "one". "A second" and "a fifth" are more often a time and a rank.
  one_part: {4: [quarter, fourth], 100: hundredth, 1000: thousandth}
  denominators: {2: halves, 3: thirds, 4: [quarters, fourths], 5: fifths, 6: sixths, 7: sevenths, 8: eighths, 9: ninths, 10: tenths,
    12: twelfths, 16: sixteenths, 20: twentieths, 100: hundredths, 1000: thousandths}
  # The number before one of these is no value.
  other_parts: [firsts, elevenths, thirteenths, fourteenths, fifteenths, seventeenths, eighteenths, nineteenths, thirtieths, fortieths,
    fiftieths, sixtieths, seventieths, eightieths, ninetieths, millionths, billionths, trillionths]
  of: [of]
  over: [over]

digits:
  oh: [oh, o]
  leading_zeros: [oh, o, zero]
  repeats: {2: double, 3: [triple, treble], 4: quadruple}
  # What a recogniser writes for a digit that it takes for a word.
  sounds_like: {1: won, 2: [to, too], 3: [tree, free], 4: [for, fore], 6: [sex, sicks], 8: ate}
  separators: [let me see, let's see, hold on, hang on]
  links: [and, then]
