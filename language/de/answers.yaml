# The words around a value of any entity.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

# Before and after an answer, which still counts as the whole answer.
lead_ins: [es ist, das ist, es sind, das sind, das wäre, das war, der, die, das, den, am, um, gegen, für, für den, also, ja, okay, etwa, ungefähr,
  circa, so, vielleicht, ich glaube, sagen wir, gerne, bitte]
thanks: [bitte, danke, danke schön, vielen dank, glaube ich]

# Before a value that is not meant.
denials: [nicht, nicht am, nicht um, statt, anstatt, außer, außer am, "kein{|e|en}"]
absent: [ohne]
# Between a wrong value and the right one.
corrections: [nein, entschuldigung, ich meine, lieber, doch]

# How a caller points to a member of a list that the agent has named. Such an answer holds only these words and a position.
pointing:
  around: [der, die, das, den, termin, option, ich, nehme, möchte, hätte, gern, gerne, lieber, passt, mir, gut, besser]
  vague: [etwas, was]
  none: [keiner, keine davon, keins, keines, keinen davon, weder]
  numbered: [option, nummer]
  lowest: [frühere, früheren, früheste, frühesten, so früh wie möglich]
  highest: [spätere, späteren, späteste, spätesten]
  middle: [mittlere, mittleren]
  from_end: {1: [letzte, letzten], 2: [vorletzte, vorletzten]}
hesitations: [öh, öhm, hm, ehm]
unsuitable: ["{geht|passt|klappt}{| es| mir| leider} nicht", kann ich nicht, ist schlecht, ist unmöglich, "ist zu {spät|früh}"]
inexact: [paar, einige, mehrere, hälfte von, "% von", prozent von]
