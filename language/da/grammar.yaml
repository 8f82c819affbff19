# Model-written. The small words that give a sentence its shape. See the English file.

fillers: [tak, mange tak, venligst, det, er, goddag]
thanks: [tak, mange tak, venligst]
alternatives: [eller]
joins: [men]
negations: [ikke, ingen, aldrig]
