# Model-written. The small words that give a sentence its shape. See the English file.

fillers: [cảm ơn, ạ, vui lòng, nhé, rồi, đi, tôi, xin chào]
thanks: [cảm ơn, ạ, vui lòng]
alternatives: [hoặc]
joins: [nhưng]
negations: [không, chưa, chẳng]
