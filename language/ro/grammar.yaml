# Model-written. The small words that give a sentence its shape. See the English file.

fillers: [mulțumesc, vă rog, mersi, te rog, este, e, foarte, bună ziua]
thanks: [mulțumesc, vă rog, mersi]
alternatives: [sau]
joins: [dar, însă]
negations: [nu]
