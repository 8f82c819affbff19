# What Switzerland says differently. Written by a language model.
signs: {Fr.: CHF}
decimal_marks: {".": Komma}
