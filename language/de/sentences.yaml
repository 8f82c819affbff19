# Whether a full stop ends a sentence. Abbreviations are written without their last stop.
# Text is divided before its language is known, so the lists of all languages are used together.

# These always have more of their sentence after them.
inner: [bzw, ca, ggf, inkl, zzgl, z.b, d.h, evtl]
# So do these, but only in this letter case.
titles: [Fr, Hr]
# These differ from an inner one only by their case.
not_inner: [CA]
# The stop of these may also be the sentence's.
final: [str, usw]
# These are abbreviations only when a number follows.
before_numbers: [nr]
# These begin sentences, and are no part of a name or an address.
openers: [Ich, Wir, Sie, Der, Die, Das, Bitte]
# These make the number and the stop before them an ordinal.
after_ordinals: [Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember, Stock, Etage, Mal, Klasse,
  Quartal]
