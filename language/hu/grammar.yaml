# Model-written. The small words that give a sentence its shape. See the English file.

fillers: [köszönöm, kérem, köszi, szépen, ez, az, legyen szíves, jó napot]
thanks: [köszönöm, kérem, köszi]
alternatives: [vagy]
joins: [de, viszont]
negations: [nem, ne, nincs]
