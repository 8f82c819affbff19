# Model-written. What a yes to a confirmation may be made of. An answer with any other word is asked for again.
# {a|b|} stands for a, b or nothing. See the English file.

"yes": [ja, jep, jo tak]
assent: [rigtigt, korrekt, præcis, netop, selvfølgelig, gerne, okay, fint, i orden, det passer, gør det, fortsæt, helt sikkert, ok]
filler: [tak, mange tak, venligst, det, er]
doubts: [nej, næ, forkert, ellers tak, det passer ikke, helst ikke, ved ikke, det ved jeg ikke, måske, ikke, ingen, aldrig, men, hvis, vent,
  senere, først, er det]
undoing: [annullere, aflyse, opsige, slette, spærre]
options: [eller]
