# The signs and abbreviations of numbers, in every language.

short_scales: {1000: k, 1000000: mn, 1000000000: bn}
# These are more often units or parts of an address, so they multiply only as capitals or in money.
letter_scales: {1000000: [m, mm], 1000000000: b}

fractions:
  signs: {0.5: ½, 0.25: ¼, 0.75: ¾, 0.125: ⅛}

# Strings of digits are read in languages that have no folder too, whose callers often use these English words.
digits:
  separators: [dash, hyphen, space, slash]
  plus: ["+", plus]
  next_group: [ok, okay, yeah, yes, next, next is, last, last is, followed by]
