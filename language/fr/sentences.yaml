# Whether a full stop ends a sentence. Abbreviations are written without their last stop.
# Text is divided before its language is known, so the lists of all languages are used together.

# These always have more of their sentence after them.
inner: [mme, mlle]
# These begin sentences, and are no part of a name or an address.
openers: [Je, Il, Nous, Vous, Merci]
