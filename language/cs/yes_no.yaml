# Model-written. The yes_no entity. A soft answer counts only as a clause of its own. See the English file.

written: {"yes": ano, "no": ne}

phrases:
  firm_yes: [ano, jo]
  soft_yes: [správně, přesně, jistě, určitě, jasně, dobře, souhlasím, souhlasí, potvrzuji, v pořádku, samozřejmě, pokračujte, ok]
  firm_no: [ne, nikoli, špatně, nechci, nesouhlasím, určitě ne]
  unsure: [nevím, možná, asi]
  negation: [není, nepotřebuji]
  padding: [děkuji, prosím, díky, děkuju, "no", to, je, tak]

buts: [ale]
