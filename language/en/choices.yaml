# How a caller picks one of the choices on offer. Words are in lower case and without apostrophes.

# Around the name or the position of a choice.
padding: [the, please, option, number, choice, um, uh, er, oh, id, ill, i, like, take, want, thanks]
positions:
  1: [one, first, 1st, former]
  2: [two, second, 2nd, latter]
  3: [three, third, 3rd]
  4: [four, fourth, 4th]
  5: [five, fifth, 5th]
  6: [six, sixth, 6th]
  7: [seven, seventh, 7th]
  8: [eight, eighth, 8th]
  9: [nine, ninth, 9th]
last: [last]
# "The second one".
pronouns: [one]
