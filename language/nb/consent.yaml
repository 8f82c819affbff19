# Model-written. What a yes to a confirmation may be made of. An answer with any other word is asked for again.
# {a|b|} stands for a, b or nothing. See the English file.

"yes": [ja, jepp, ja da]
assent: [stemmer, riktig, korrekt, nettopp, selvfølgelig, gjerne, greit, fint, i orden, gjør det, fortsett, absolutt, okei, ok]
filler: [takk, tusen takk, vær så snill, det, er]
doubts: [nei, feil, ellers takk, stemmer ikke, helst ikke, absolutt ikke, vet ikke, jeg vet ikke, kanskje, tja, ikke, ingen, aldri, men,
  hvis, vent, senere, først, er det]
undoing: [avbestille, kansellere, avslutte, slette, sperre]
options: [eller]
