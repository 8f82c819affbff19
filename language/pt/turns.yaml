# Model-written. Whether a caller has finished, and whether one who speaks over the agent wants to. See the English file.

fillers: [hum, ahn, hã, éh, ãh]
hesitations: [hum, ahn, éh, ãh]
backchannels: [sim, tá, tá bom, tá bem, está bem, está bom, certo, claro, ok, okay, pois, pois é, uhum, aham, hum hum, sei, entendi,
  entendo, percebo, isso, exato, perfeito, ótimo, beleza, legal, obrigado, obrigada, muito bem, mhm, tudo bem]
objections: [pare, espere, espera, peraí, mas, chega, cancelar, desculpe, alô, operador, atendente, repita, errado, tchau]

dangling: [o, a, os, as, uns, umas, e, ou, mas, se, que, de, do, da, dos, das, ao, à, às, em, "no", na, nas, num, numa, com, sem, para, pra,
  por, pelo, pela, desde, entre, cada, arroba, hífen]
loose: [é, são, era, um, uma, meu, minha, meus, minhas, queria, gostaria, preciso, estou, então, porque, até, sobre, tipo, algum, alguma]
loose_pairs: [eu quero, eu tenho]
final_pairs: [pois é, que é, quem é, quanto é, quando é, qual é, como é, horas são, dia é, é meu, é minha, não preciso, só um, só uma, e um,
  e uma, à uma, chama se, faça o, cancele o, cancele a]
asides: [ou seja, quer dizer]

invitations: [mais, algo, ajudar]
question_words: [que, quê, quem, qual, quais, onde, quando, como, quanto, quanta, quantos, quantas, porquê]

greetings: [olá, oi, bom, boa, alô]
introductions: [meu nome é, me chamo, chamo me, aqui é, daqui fala]
digits: [zero, um, dois, três, quatro, cinco, seis, sete, oito, nove]
number_leads: [é, número, código]
