# Letters, codes and email addresses, besides the words in the shared folder.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

# First names.
alphabet: {A: [adam, anna], B: barbara, C: [celina, cezary], D: [dorota, danuta], E: [ewa, edward], F: [franciszek, filip], G: [grażyna, genowefa,
  gustaw], H: [henryk, halina], I: [irena, ignacy], J: [jadwiga, józef], K: [karol, krystyna], L: [leon, ludwik], Ł: łukasz, M: [maria, marian],
  N: [natalia, nikodem], O: olga, P: [paweł, piotr], R: [roman, robert], S: [stanisław, stefan], T: [tadeusz, tomasz], U: urszula, V: violetta,
  W: [wanda, wacław, witold], X: [ksawery, xawery], Y: ypsylon, Z: [zygmunt, zofia, zenon]}
letter_names: {C: ce, F: ef, G: gie, H: ha, J: jot, K: ka, M: em, N: en, P: pe, Q: ku, V: fał, W: wu, X: iks, Y: igrek, Z: zet, Ą: a z ogonkiem,
  Ę: e z ogonkiem, Ó: [o z kreską, u zamknięte, o kreskowane], Ż: [z z kropką, zet z kropką], Ź: [z z kreską, zet z kreską], Ś: [s z kreską,
  es z kreską], Ć: [c z kreską, ce z kreską], Ń: [n z kreską, en z kreską]}
letter_sounds: {D: de, L: el, R: er, S: es, T: te}
word_letters: [o, u, w, z]
repeats: {2: dwa}
as_in: [jak]
clear_as_in: [jak]
as: [jak]
short_words: [mój, nie, tak, na, od, po, za, się, ten, ale, czy, mam, ma, ja, mi, co, tu, już, kod, lub, nr]
code_cues: [to, kod, numer]
symbols: {i: "&"}
endings: [[a, e, y, i, ie], ["", u, a, em, owi, y, ow], [o, a, u, em], [y, ego, e, a, ej, ym, ych], [i, iego, ie, a, iej, im], [ek, ku, ki, kiem]]

email:
  at: [małpa, małpka]
  marks: {".": kropka, "_": [podkreślnik, podkreślenie, podłoga, dolna kreska], "-": [myślnik, kreska, łącznik]}
  before: [mój, adres, mailowy, mejl, jest, tak, na]
  cues: [adres, mejl, maila]

sounds:
  characters: [bcdgpt, mn, fs, lr, hk, quw]
  respellings:
    - {pattern: 'ch', with: h}
    - {pattern: 'rz', with: z}
    - {pattern: '([sc])z', with: $1}
    - {pattern: '[wv]', with: f}
    - {pattern: 'x', with: ks}
    - {pattern: 'dz([kt]|$)', with: c$1}
    - {pattern: '[yj]', with: i}
    - {pattern: 'u', with: o}
