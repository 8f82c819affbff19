# Model-written. The small words that give a sentence its shape. See the English file.

fillers: [감사합니다, 고맙습니다, 부탁드립니다, 좀, 음, 아, 저기요, 안녕하세요]
thanks: [감사합니다, 고맙습니다, 부탁드립니다]
alternatives: [또는]
joins: [하지만, 그런데, 근데]
negations: [안, 못, 말고, 마세요, 싫어요, 필요 없어요, 않아요]
