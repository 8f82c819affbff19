# Model-written. What a yes to a confirmation may be made of. An answer with any other word is asked for again.
# {a|b|} stands for a, b or nothing. See the English file.

"yes": [da]
assent: [corect, exact, sigur, desigur, bine, perfect, de acord, sunt de acord, confirm, în regulă, așa este, așa e, continuați, ok]
filler: [mulțumesc, vă rog, mersi, te rog, este, e, foarte]
doubts: [nu, greșit, sigur că nu, nicidecum, nu știu, poate, probabil, dar, însă, dacă, stați, așteptați, mai târziu]
undoing: [anulez, anulați, șterg, închid, blochez]
options: [sau]
