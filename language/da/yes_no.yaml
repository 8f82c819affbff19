# Model-written. The yes_no entity. A soft answer counts only as a clause of its own. See the English file.

written: {"yes": ja, "no": nej}

phrases:
  firm_yes: [ja, jep, jo tak]
  soft_yes: [rigtigt, korrekt, præcis, netop, selvfølgelig, gerne, okay, fint, i orden, det passer, gør det, fortsæt, helt sikkert, ok]
  firm_no: [nej, næ, forkert, ellers tak, det passer ikke, helst ikke]
  unsure: [ved ikke, det ved jeg ikke, måske]
  negation: [ikke, ingen, aldrig]
  padding: [tak, mange tak, venligst, det, er]

buts: [men]
