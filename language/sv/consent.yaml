# Model-written. What a yes to a confirmation may be made of. An answer with any other word is asked for again.
# {a|b|} stands for a, b or nothing. See the English file.

"yes": [ja, japp, javisst, jajamän]
assent: [stämmer, rätt, korrekt, precis, absolut, självklart, visst, gärna, okej, bra, det går bra, det blir bra, gör det, kör, fortsätt,
  inga problem, ok]
filler: [tack, tack så mycket, snälla, det, är]
doubts: [nej, nä, fel, stämmer inte, absolut inte, helst inte, vet inte, jag vet inte, kanske, nja, inte, ingen, aldrig, men, om, vänta,
  senare, först, det är bra tack]
undoing: [avboka, avbryta, avsluta, radera, spärra]
options: [eller]
