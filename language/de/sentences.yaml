# Model-written. Whether a full stop ends a sentence. The lists of all languages are used together. See the English file.

inner: [bzw, ca, ggf, inkl, zzgl, z.b, d.h, evtl, bzgl, vgl, u.a, mind]
titles: [Fr, Hr]
not_inner: [CA]
final: [str, usw, mio, mrd, mwst, std]
before_numbers: [nr, abs]
openers: [Ich, Wir, Sie, Der, Die, Das, Bitte, Ihr, Ihre, Wie, Wann, Ist, Soll, Möchten, Vielen, Danke, Leider, Wenn, Sagen, Drücken]
after_ordinals: [Januar, Jänner, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember, Stock, Etage, Mal,
  Klasse, Quartal]
numbers: ["null", eins, zwei, zwo, drei, vier, fünf, sechs, sieben, acht, neun]
