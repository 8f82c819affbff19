# Letters, codes and email addresses, besides the words in the shared folder.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

# Callers choose their own words, as in "A de amor", so there is no alphabet besides the shared one.
letter_names: {B: bê, C: cê, F: efe, G: [gê, guê], H: agá, J: jota, K: capa, M: eme, N: ene, P: pê, R: erre, W: [dáblio, dábliu, duplo v,
  duplo vê], X: xis, Y: [ípsilon, i grego], Z: zê, Ç: [c cedilha, cê cedilha, c de cedilha, cê de cedilha]}
letter_sounds: {D: dê, K: cá, L: ele, Q: quê, S: esse, T: tê, V: vê}
word_letters: [e, o]
repeats: {2: dois}
as_in: [como, como em]
clear_as_in: [como em]
as: [de, como]
short_words: [os, um, uma, meu, seu, sua, não, sim, por, com, mas, se, eu, em, na, da, dos, das, foi, tem, ou, pra]
code_cues: [código, cep, matrícula, placa]
symbols: {e: "&"}
endings: [[ao, oes, aes], [al, ais], [el, eis], [m, ns]]

email:
  marks: {".": ponto, "_": [underline, sublinhado, traço baixo], "-": [traço, hífen, tracinho], "+": mais}
  before: [é, meu, endereço, correio, eletrónico, sim, então, seria]
  cues: [endereço, correio]

sounds:
  characters: [bcdgptvz, mn, fs, lr]
  respellings:
    - {pattern: 'ph', with: f}
    - {pattern: '[cs]h', with: x}
    - {pattern: '([ln])h', with: "${1}i"}
    - {pattern: 'h', with: ""}
    - {pattern: 's?c([ei])', with: s$1}
    - {pattern: 'qu([ei])', with: k$1}
    - {pattern: '[cq]', with: k}
    - {pattern: 'g([ei])', with: j$1}
    - {pattern: 'z', with: s}
    - {pattern: 'y', with: i}
    - {pattern: 'w', with: v}
    - {pattern: 'm([^aeiou]|$)', with: n$1}
