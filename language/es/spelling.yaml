# Letters, codes and email addresses, besides the words in the shared folder.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

alphabet: {A: antonio, B: barcelona, C: carmen, D: [dolores, dinamarca], E: [enrique, españa], F: francia, G: [gonzález, granada], H: [historia,
  huelva], I: [inés, italia], J: [josé, jaén], L: [lorenzo, lugo], M: madrid, N: navarra, Ñ: ñoño, O: oviedo, P: [parís, pamplona], Q: [querido,
  queso], R: [ramón, roma], S: [sábado, sevilla], T: [tarragona, toledo], U: [ulises, úbeda], V: valencia, W: washington, X: xilófono, Y: yegua,
  Z: zaragoza}
letter_names: {B: [be larga, be grande, be alta, b larga, b grande], C: ce, F: efe, G: ge, H: hache, J: jota, K: ka, L: ele, M: eme, N: ene, P: pe,
  Q: cu, R: [erre, ere], V: [uve, ve corta, ve chica, ve baja, v corta, v chica], W: [uve doble, doble uve, doble ve, doble u], X: equis,
  Y: [i griega, y griega, ye], I: i latina, Z: [zeta, ceta]}
letter_sounds: {D: de, S: ese, T: te, V: ve}
word_letters: [e, o, u, y]
repeats: {2: dos}
as_in: [como, como en]
clear_as_in: [como en]
as: [de, como]
short_words: [los, las, un, una, que, por, con, sí, del, al, en, su, yo, se, lo, son, fue, ya, hay]
code_cues: [es, código, matrícula, placa]
symbols: {y: "&"}
endings: [[z, ces]]

email:
  marks: {"_": [guion bajo, barra baja, raya al piso], "-": [guion, guion medio, raya], "+": más}
  before: [es, mi, correo, electrónico, dirección, sí, pues, sería]
  cues: [correo, dirección]

sounds:
  characters: [bcdgptv, mn, fs, lr, qu]
  respellings:
    - {pattern: 'ph', with: f}
    - {pattern: '(^|[^c])h', with: $1}
    - {pattern: 'c([ei])', with: s$1}
    - {pattern: 'qu?', with: k}
    - {pattern: 'c([^h]|$)', with: k$1}
    - {pattern: 'g([ei])', with: j$1}
    - {pattern: 'gu([ei])', with: g$1}
    - {pattern: 'z', with: s}
    - {pattern: 'v', with: b}
    - {pattern: 'll|y', with: i}
