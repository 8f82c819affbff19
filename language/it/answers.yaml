# The words around a value of any entity.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

hesitations: [ehm, eh, mah, uhm]
lead_ins: [è, è il, è l', sono, sono le, sarebbe, il, l', la, le, per il, per, per le, alle, all', alle ore, verso le, allora, dunque, sì, ok,
  ecco, circa, direi, diciamo, facciamo, credo, forse]
thanks: [per favore, per piacere, per cortesia, grazie, grazie mille, credo, penso]
denials: ["non{| il| l'| alle| di}", "invece {di|del|delle}", "anziché{| il| alle}", "tranne{| il| che}", "eccetto{| il}", "non posso{| il| alle}",
  "non voglio{| il| la}"]
absent: [senza, niente]
unsuitable: [non va bene, non mi va bene, non posso, non ci sono, non è possibile, è impossibile, è troppo tardi, è troppo presto]
inexact: [qualche, alcuni, alcune, metà di, "% di", per cento di, grazie]
corrections: [no, scusi, scusa, anzi, cioè, volevo dire, o meglio, meglio, mi correggo, aspetti]

pointing:
  around: [il, lo, la, quello, quella, di, del, delle, dei due, opzione, orario, data, giorno, appuntamento, preferisco, preferirei, voglio,
    vorrei, prendo, scelgo, mi, va, bene, benissimo, meglio, più, perfetto, possibile]
  vague: [qualcosa, niente, nulla]
  none: [nessuno, nessuna, né]
  numbered: [opzione, l'opzione, numero]
  lowest: [presto, prima possibile, meno caro, meno cara, economico, economica]
  highest: [tardi, grande]
  middle: [in mezzo, di mezzo, centrale]
  from_end: {1: ["{|l'}ultim{o|a}"], 2: ["penultim{o|a}"]}
