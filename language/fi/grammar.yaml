# Model-written. The small words that give a sentence its shape. See the English file.

fillers: [kiitos, kiitti, kiitoksia, "no", se, "on", hei]
thanks: [kiitos, kiitti, kiitoksia]
alternatives: [tai]
joins: [mutta]
negations: [ei, en, älä]
