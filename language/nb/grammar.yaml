# Model-written. The small words that give a sentence its shape. See the English file.

fillers: [takk, tusen takk, vær så snill, det, er, hei]
thanks: [takk, tusen takk, vær så snill]
alternatives: [eller]
joins: [men]
negations: [ikke, ingen, aldri]
