# Model-written. Whether a full stop ends a sentence. The lists of all languages are used together. See the English file.

inner: [mme, mmes, mlle, p.ex, env]
final: [bd, boul, cie, janv, févr, avr, juil, déc]
before_numbers: [tél, réf]
openers: [Je, Il, Elle, Nous, Vous, Merci, Votre, Vos, Ce, Cela, Pour, Quel, Quelle, Que, Est, Pouvez, Souhaitez, Dites, Tapez]
numbers: [zéro, deux, trois, quatre, cinq, sept, huit, neuf]
