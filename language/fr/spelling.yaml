# Letters, codes and email addresses, besides the words in the shared folder.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

alphabet: {A: anatole, B: berthe, C: célestin, D: désiré, E: [eugène, émile], F: françois, G: gaston, H: henri, I: irma, J: joseph, K: kléber,
  L: louis, M: marcel, N: nicolas, P: pierre, Q: quintal, R: raoul, S: suzanne, T: thérèse, U: ursule, W: william, X: xavier, Y: yvonne, Z: zoé}
letter_names: {B: bé, F: effe, G: gé, H: [hache, ache], J: ji, K: ka, M: emme, N: enne, P: pé, Q: ku, R: erre, S: esse, V: vé, W: [double v,
  double vé], X: [ixe, iks], Y: [i grec, y grec], Z: zède, É: e accent aigu, È: e accent grave, Ê: e accent circonflexe, Ë: e tréma, Ï: i tréma,
  Ç: [c cédille, cé cédille]}
letter_sounds: {C: cé, D: dé, L: elle, T: [té, thé]}
word_letters: [y]
repeats: {2: deux}
as_in: [comme, comme dans]
clear_as_in: [comme, comme dans]
as: [comme]
short_words: [les, un, une, et, ou, du, des, ma, mes, je, il, ne, pas, oui, non, ça, en, au, par, sur, que, qui]
code_cues: [est, c'est, référence]
symbols: {et: "&"}
endings: [["", x, e], [al, aux]]

email:
  at: [arobase, arrobase, arobas]
  marks: {"_": [tiret bas, tiret du bas, tiret du huit, tiret du 8, souligné], "-": [tiret, trait d'union, tiret du six, tiret du 6, tiret du haut]}
  before: [c'est, est, mon, adresse, courriel, oui, alors]
  cues: [adresse, courriel]

sounds:
  characters: [bcdgptv, mn, fs, lr, gj, qu, ak]
  respellings:
    - {pattern: 'ph', with: f}
    - {pattern: '(^|[^cs])h', with: $1}
    - {pattern: 'e?au(lt|ld|d|t|x)?$|e?au', with: o}
    - {pattern: 'c([eiy])', with: s$1}
    - {pattern: 'c?qu?|ck', with: k}
    - {pattern: 'c([^h]|$)', with: k$1}
    - {pattern: 'g([eiy])', with: j$1}
    - {pattern: 'y', with: i}
    - {pattern: '[ae]i', with: e}
    - {pattern: '[ae][nm]([^aeiounm]|$)', with: an$1}
    - {pattern: '(...)e[rzt]$', with: "${1}e"}
    - {pattern: '(...)[dtsx]$', with: $1}
