# Whether a full stop ends a sentence. Abbreviations are written without their last stop.
# Text is divided before its language is known, so the lists of all languages are used together.

# These always have more of their sentence after them.
inner: [sra, srta, dra, avda]
# The stop of these may also be the sentence's.
final: [ud, uds]
# These are abbreviations only when a number follows.
before_numbers: [núm]
# These begin sentences, and are no part of a name or an address.
openers: [El, Es, Por, Gracias]
