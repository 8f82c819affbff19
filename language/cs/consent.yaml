# Model-written. What a yes to a confirmation may be made of. An answer with any other word is asked for again.
# {a|b|} stands for a, b or nothing. See the English file.

"yes": [ano, jo]
assent: [správně, přesně, jistě, určitě, jasně, dobře, souhlasím, souhlasí, potvrzuji, v pořádku, samozřejmě, pokračujte, ok]
filler: [děkuji, prosím, díky, děkuju, "no", to, je, tak]
doubts: [ne, nikoli, špatně, nechci, nesouhlasím, určitě ne, nevím, možná, asi, není, nepotřebuji, ale, pokud, počkejte, později, nejdřív]
undoing: [zrušit, zruším, smazat, zablokovat]
options: [nebo]
