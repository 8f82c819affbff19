# Model-written. The small words that give a sentence its shape. See the English file.

fillers: [terima kasih, makasih, tolong, pak, bu, mbak, mas, sudah, itu, saja, dong, saya, halo]
thanks: [terima kasih, makasih, tolong]
alternatives: [atau]
joins: [tapi, tetapi]
negations: [tidak, tak, bukan, jangan, nggak, gak]
