# Model-written. The small words that give a sentence its shape. See the English file.

fillers: [tack, tack så mycket, snälla, det, är, hej]
thanks: [tack, tack så mycket, snälla]
alternatives: [eller]
joins: [men]
negations: [inte, ingen, aldrig]
