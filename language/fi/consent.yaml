# Model-written. What a yes to a confirmation may be made of. An answer with any other word is asked for again.
# {a|b|} stands for a, b or nothing. See the English file.

"yes": [kyllä, joo, juu]
assent: [oikein, aivan, selvä, sopii, käy, hyvä, totta kai, tietysti, vahvistan, pitää paikkansa, juuri niin, jatka, okei, ok]
filler: [kiitos, kiitti, kiitoksia, "no", se, "on"]
doubts: [ei, en, väärin, älä, en tiedä, ehkä, en ole varma, mutta, jos, odota, hetki, myöhemmin, ensin]
undoing: [perunko, peruuta, poistanko, suljenko]
options: [tai]
