# The words around a value of any entity.

# Before and after an answer, which still counts as the whole answer.
lead_ins: [es ist, das ist, der, die, den, am, um, also, ja, etwa]
thanks: [bitte, danke]

# Before a value that is not meant.
denials: [nicht, nicht am, nicht um, statt, anstatt, außer]
# Between a wrong value and the right one.
corrections: [nein, entschuldigung, ich meine, lieber, doch]

# How a caller points to a member of a list that the agent has named. Such an answer holds only these words and a position.
pointing:
  around: [der, die, das, den, termin, option, ich, nehme, möchte, hätte, gern, gerne, lieber, passt, mir, gut, besser]
  none: [keiner, keine davon, keins, keines, keinen davon, weder]
  numbered: [option, nummer]
  lowest: [frühere, früheren, früheste, frühesten, so früh wie möglich]
  highest: [spätere, späteren, späteste, spätesten]
  middle: [mittlere, mittleren]
  from_end: {1: [letzte, letzten], 2: [vorletzte, vorletzten]}
