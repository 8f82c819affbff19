# Letters, codes and email addresses, besides the words in the shared folder.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

# The traditional alphabets of Germany, Austria and Switzerland, and the cities of DIN 5009.
alphabet: {A: [anton, anna, aachen], Ä: ärger, B: [berta, bertha, berlin], C: [cäsar, caesar, chemnitz], D: [dora, daniel, düsseldorf], E: [emil,
  essen], F: [friedrich, frankfurt], G: [gustav, goslar], H: [heinrich, hamburg], I: [ida, ingelheim], J: [julius, jakob, jena], K: [kaufmann,
  konrad, kaiser, köln], L: [ludwig, leopold, leipzig], M: [martha, marta, marie, münchen], N: [nordpol, niklaus, nürnberg], O: [otto, offenbach],
  Ö: [ökonom, österreich], P: [paula, peter, potsdam], Q: [quelle, quickborn], R: [richard, rosa, rostock], S: [samuel, siegfried, sophie,
  salzwedel], SCH: schule, T: [theodor, tübingen], U: [ulrich, unna], Ü: [übermut, übel], V: [viktor, völklingen], W: [wilhelm, wuppertal],
  X: [xanthippe, xaver, xanten], Z: [zacharias, zeppelin, zürich, zwickau]}
letter_names: {C: [ce, zeh], F: ef, H: ha, J: [jot, jott], K: ka, M: em, N: en, P: pe, Q: ku, V: [vau, fau], W: weh, X: ix, Y: [ypsilon, üpsilon],
  Z: [zett, zet], Ä: [a umlaut, umlaut a], Ö: [o umlaut, umlaut o], Ü: [u umlaut, umlaut u], ß: [eszett, scharfes s]}
letter_sounds: {D: de, G: [ge, geh], L: el, S: es, T: te, W: we}
repeats: {2: zwei}
as_in: [wie, wie in]
clear_as_in: [wie, wie in]
as: [wie]
short_words: [ich, ein, und, den, dem, ja, mit, von, für, im, zu, bei, auf, war, hat, bin, sie, wir, mir]
code_cues: [ist, lautet, kennzeichen]
symbols: {und: "&"}
endings: [["", e, en, n, er, es, em]]

email:
  at: [ät, ätt, klammeraffe, at-zeichen]
  marks: {"_": unterstrich, "-": [bindestrich, strich]}
  before: [ist, lautet, es, meine, die, adresse, mailadresse, ja, also, an]
  cues: [adresse, mailadresse]
  plain: {ä: ae, ö: oe, ü: ue}

sounds:
  characters: [bcdegptw, mn, fs, ahk, qu]
  respellings:
    - {pattern: 'ph|v', with: f}
    - {pattern: '([aou])e', with: $1}
    - {pattern: '[ae][iy]', with: ei}
    - {pattern: 'ie|y', with: i}
    - {pattern: '([aeiout])h', with: $1}
    - {pattern: 'chs|x', with: ks}
    - {pattern: 'ck|q', with: k}
    - {pattern: 'c([^h]|$)', with: k$1}
    - {pattern: 't[zs]', with: z}
    - {pattern: 'dt|d$', with: t}
