# The words around a person's name. There is no list of names.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

cues: [me chamo, chamo-me, nome é, nome completo é, em nome de, no nome de, sobrenome é, apelido é, "nome:"]
titles: [senhor, senhora, sr, sr., sra, sra., dona, doutor, doutora, dr, dr., dra, dra.]
capital_cues: ["sou{| o| a}", "{aqui é|daqui fala|fala|quem fala é}{| o| a}", é o, é a, nome, sobrenome, "falar com{| o| a}"]
weak_cues: ["sou{| o| a}", é o, é a]
after: [é o meu nome, é meu nome, falando]
spelled: [escreve-se, se escreve, soletrando, ou seja]
particles: [de, da, do, das, dos, e]
most_words: 6

not_names: [eu, tu, você, ele, ela, nós, me, te, se, mim, meu, minha, seu, sua, o, a, os, as, um, uma, este, esta, esse, essa, isso, isto, que,
  quem, qual, como, quando, onde, porque, quanto, é, sou, estou, tá, tenho, tem, há, foi, ou, mas, de, da, do, das, dos, em, no, na, com, sem,
  por, para, pra, ao, não, sim, ok, okay, claro, certo, bem, bom, boa, então, pois, olá, oi, alô, tchau, adeus, obrigado, obrigada, favor,
  desculpe, desculpa, nome, sobrenome, apelido, chamo, escreve, soletrando, quero, queria, gostaria, preciso, posso, pode, sei, entendi, percebi,
  falar, fala, falando, dizer, disse, espere, espera, repita, repetir, cancelar, parar, mudar, pagar, marcar, ajuda, atendente, operador,
  assistente, pessoa, alguém, ninguém, nada, nunca, só, também, muito, talvez, ainda, já, aqui, daqui, errado, correto, cliente, conta, cartão,
  número, fatura, boleto, pedido, consulta, reserva, saldo, serviço, problema, momento, agora, hoje, amanhã, ontem, dois, três, quatro, cinco,
  seis, sete, oito, nove, dez, reais, euros, tudo]
