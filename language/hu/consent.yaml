# Model-written. What a yes to a confirmation may be made of. An answer with any other word is asked for again.
# {a|b|} stands for a, b or nothing. See the English file.

"yes": [igen]
assent: [persze, rendben, rendben van, jó, helyes, pontosan, így van, természetesen, mehet, megerősítem, stimmel, oké, ok]
filler: [köszönöm, kérem, köszi, szépen, ez, az, legyen szíves]
doubts: [nem, dehogy, rossz, téves, nem tudom, talán, lehet, ne, nincs, de, viszont, ha, várjon, később, előbb]
undoing: [lemondjam, lemondás, töröljem, törlés]
options: [vagy]
