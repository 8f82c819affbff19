# Model-written. The small words that give a sentence its shape. See the English file.

fillers: [děkuji, prosím, díky, děkuju, "no", to, je, tak, dobrý den]
thanks: [děkuji, prosím, díky]
alternatives: [nebo]
joins: [ale]
negations: [ne, nechci, není, nepotřebuji]
