# Letters, codes and email addresses, besides the words in the shared folder.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

# The names of cities.
alphabet: {A: ancona, B: [bologna, bari], C: [como, catania], D: domodossola, E: empoli, F: firenze, G: genova, I: imola, J: jolly, L: livorno,
  M: milano, N: napoli, O: otranto, P: [palermo, padova], Q: quarto, R: roma, S: [savona, salerno], T: torino, U: udine, V: [venezia, verona],
  W: washington, X: xilofono, Y: york, Z: zara}
letter_names: {B: bi, F: effe, G: gi, H: acca, J: i lunga, K: [cappa, kappa], L: elle, M: emme, N: enne, P: pi, Q: [cu, qu], R: erre, S: esse,
  V: vu, W: [doppia vu, doppia v, vu doppia, doppia vi], X: ics, Y: [ipsilon, i greca], Z: zeta}
letter_sounds: {C: ci, D: di, T: ti, V: vi}
word_letters: [e, o]
repeats: {2: due}
as_in: [come, di, come in]
clear_as_in: [come, come in]
as: [come]
short_words: [il, lo, gli, un, una, mio, mia, che, non, per, con, ma, se, si, ho, ha, del, al, da, poi, sua, suo, qui]
code_cues: [codice, cap, targa]
symbols: {e: "&"}
endings: [[o, i], [a, e], [e, i]]

email:
  at: [chiocciola, chiocciolina]
  marks: {"_": trattino basso, "-": [trattino, trattino alto, meno], "+": più}
  before: [è, mia, mio, la, l'email, l'indirizzo, indirizzo, posta, elettronica, sì, allora, ecco, sarebbe]
  cues: [l'email, l'indirizzo, indirizzo, posta]

sounds:
  characters: [bcdgptv, mn, fs, lr]
  respellings:
    - {pattern: 'ch|q|ck', with: k}
    - {pattern: 'c([^ei]|$)', with: k$1}
    - {pattern: 'gli', with: li}
    - {pattern: 'gn', with: ni}
    - {pattern: '[jy]', with: i}
    - {pattern: 'w', with: v}
    - {pattern: '(.)h|^h(.)', with: $1$2}
