# Model-written. The small words that give a sentence its shape. See the English file.

fillers: [תודה, תודה רבה, בבקשה, זה, גמור, שלום]
thanks: [תודה, תודה רבה, בבקשה]
alternatives: [או]
joins: [אבל]
negations: [לא, אין]
