# The words around a value, in every language.

# Sounds that a caller makes while thinking.
hesitations: [umm, uh, uhh, uhm, er, erm, ah, hmm, euh, äh, ähm]
