# The yes_no entity, which finds a yes or a no among other words. Agreement to an action is decided by consent.yaml.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

written: {"yes": "ja", "no": "nein"}

# A soft answer has other uses too, so it counts only as a clause of its own. A negation turns the yes after it into a no.
phrases:
  firm_yes: [ja, jawohl, jep, einverstanden, in ordnung, auf jeden fall, selbstverständlich, 👍, 👌]
  soft_yes: [jo, doch, genau, richtig, stimmt, korrekt, klar, na klar, natürlich, sicher, gerne, gern, ok, okay, gut, passt, perfekt, bitte,
    warum nicht, kein problem]
  firm_no: [nein, nee, nö, auf keinen fall, keinesfalls, stimmt nicht, passt nicht, lieber nicht, natürlich nicht, sicher nicht,
    bitte nicht, noch nicht, leider nicht, doch nicht, ich glaube nicht, 👎]
  soft_no: [ne, falsch, niemals, das war's, das ist alles]
  unsure: [ich weiß nicht, weiß nicht, ich weiß es nicht, vielleicht, keine ahnung, nicht sicher, ich bin nicht sicher,
    ich bin mir nicht sicher]
  negation: [nicht, nicht ganz]
  padding: [also, na, ach, das, das ist, sehr, ganz, danke]

# After a yes that has a condition.
buts: [aber, außer, moment]
# "Ja, das ist alles" agrees.
closings: [das ist alles]
# Soft yeses that another answer may follow at once.
openers: [ok, okay]
disowning: [sage nicht, sagte nicht, wenn ich]
questions: [was, wie, warum, wann, wo, wer, welche]
connectives: [und, also]
tags: [richtig, stimmt]
verdicts: [falsch]
