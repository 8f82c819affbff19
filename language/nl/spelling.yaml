# Letters, codes and email addresses, besides the words in the shared folder.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

# The Dutch and the Flemish alphabet.
alphabet: {A: [anna, anton, arthur], B: [bernard, brussel], C: [cornelis, carolina], D: [dirk, desiré], E: [eduard, emiel], F: [ferdinand,
  frederik], G: [gerard, gustaaf], H: hendrik, I: [izaak, isaak, isidoor], J: [jan, johan, johannes, jozef], K: karel, L: [lodewijk, leopold],
  M: [maria, marie], N: [nico, napoleon], O: otto, P: [pieter, piet], Q: [quirinus, quotiënt], R: [richard, rudolf, robert], S: [simon, sofie],
  T: [theodoor, tinus], U: [utrecht, ursula], W: [willem, waterloo], X: [xantippe, xavier], Y: [ypsilon, yvonne], Z: [zacharias, zaandam]}
letter_names: {F: ef, H: haa, J: jee, K: [kaa, ka], M: em, Q: [kuu, ku], W: wee, X: iks, Y: [griekse ij, griekse y, i grec], Z: zet, IJ: [lange ij,
  ij]}
letter_sounds: {H: ha, L: el, S: es}
word_letters: [u]
as_in: [van, als in, zoals in]
clear_as_in: [als in, zoals in]
as: [van]
short_words: [het, een, en, van, ik, je, dat, dit, met, op, ja, nee, dan, dus, uit, bij, te, om, ook, nog, wel, ben, heb]
code_cues: [kenteken]
symbols: {en: "&"}
endings: [["", en, e]]

email:
  at: [apenstaartje, apenstaart, apestaartje]
  marks: {".": [punt, puntje], "_": [laag streepje, liggend streepje, lage streep], "-": [streepje, koppelteken, min, minteken]}
  before: [mijn, dat, het, adres, mailadres, emailadres, ja, naar, op]
  cues: [adres, mailadres, emailadres]

sounds:
  characters: [bcdegptvw, mn, fs, ahk, qu]
  respellings:
    - {pattern: 'ph', with: f}
    - {pattern: 'sch$', with: s}
    - {pattern: 'ch|gh', with: g}
    - {pattern: 'c([eiy])', with: s$1}
    - {pattern: 'ck|c|q', with: k}
    - {pattern: 'x', with: ks}
    - {pattern: 'eij|ij|ey|y', with: ei}
    - {pattern: 'au', with: ou}
    - {pattern: 'ae', with: a}
    - {pattern: 'dt|th|d$', with: t}
    - {pattern: 'z', with: s}
    - {pattern: 'v', with: f}
