# Model-written. The small words that give a sentence its shape. See the English file.

fillers: [ah, oh, hum, ok, bom, bem, então, olha, olhe, por favor, se faz favor, por gentileza, desculpe, desculpa, obrigado, obrigada,
  muito obrigado, muito obrigada, olá, oi, não, sim, agora]
courtesies: [é, está, tá, isso, tudo, o, a, os, as, um, uma, ao, "no", na, em, dia, para, pra, de, do, da, muito, certo, ótimo, perfeito,
  claro, acho, que, sou, somos, são, seria, pode ser, meu, minha, nada, mais, só, tchau, adeus, até logo]
thanks: [por favor, se faz favor, obrigado, obrigada, muito obrigado, muito obrigada]
articles: [o, a, os, as, um, uma, meu, minha, meus, minhas, o meu, a minha, este, esse, essa]
common: [eu, meu, minha, é, não, qual, quanto, onde, quero, queria, gostaria, preciso, posso, você, com, uma, um, olá, oi, tenho, estou, da,
  obrigado, obrigada]

questions: [o que, que, quando, onde, qual, quais, quem, como, quanto, quanta, quantos, quantas, por que, porque é que, porquê, a que,
  até que, vocês têm, tem algum, tem alguma, há algum, há alguma, existe, pode dizer me, já agora, a propósito]
changes_of_mind: [na verdade, afinal, aliás, melhor, esqueça, esquece, pensando bem, em vez disso]
corrections: [não, aliás, melhor, desculpe, espere, opa, quer dizer, quis dizer, queria dizer, eu disse, mude, muda, ponha, na verdade,
  afinal, pensando bem]
declines: [nenhum, nenhuma, nenhum dos dois, nenhuma das duas, nada, mais nada, nada mais, é tudo, é só isso, só isso, era só isso, é só]
alternatives: [ou]
day_parts: [manhã, tarde, noite, madrugada]
roles:
  de: [origem, partida]
  para: [chegada]

# "E" is not among these, since without its accent "é" looks the same.
joins: [mas, porém, também, além disso, e também, e depois, e ainda, por isso]
restarts: [só quero, só queria, só preciso, e quero, e queria, e preciso, e quanto, e quando, e qual, e como, e onde, e a que, e pagar,
  pode me dizer]
topics: [porque, sobre, acerca de, a respeito, enquanto, pois]

negations: [não, nunca, jamais, nem, ninguém]
refusals: [não quero, não queremos, não queria, não preciso, não vou, não pretendo, não desejo, não precisa, não é preciso,
  não me interessa, não pedi, prefiro não, recuso me a, me recuso a]
helpers: [posso, podemos, pude, poder, consigo, consegui, conseguir, estou conseguindo, estou a conseguir, tenho como, tenho dinheiro para,
  tenho condições de, dá para, foi, está, estou, quero, me, se, de, mais, ainda, fazer o]
troubles: [problema, problemas, erro, falha, esqueci, dificuldade, dificuldades, avaria, defeito]
absences: [não há, não tem, não é uma, não é um, não existe, nenhum, nenhuma]
faults: [fuga, vazamento, cheiro, emergência, avaria, problema, incêndio, inundação, corte, erro, acidente, fraude, reclamação]
undoing: [cancelar, anular, encerrar, fechar, desmarcar, devolver, eliminar, excluir, apagar, rescindir]
reversals: [des]
same_actions:
  - [pagar, pago, pague, paguei, pagamento, quitar, liquidar]
  - [perder, perdi, perda, extraviar]
  - [roubar, roubo, furtar]
  - [cancelar, cancelamento, anular, encerrar]
  - [reservar, marcar, marque, agendar]
  - [bloquear, bloqueie, suspender]
  - [mudar, alterar, atualizar, trocar]
  - [transferir, transferência, enviar, mandar]
  - [comprar, encomendar, pedir]

inabilities: [não posso, não podemos, não pude, não consigo, não consegui, não encontro, não acho, não estou conseguindo, não dá]
subjects: [eu, já, ontem, meu, minha, o, a, fiz, paguei, recebi, estou, tenho, alguém]
wishes: [quero, queria, queremos, gostaria, preciso, desejo, pretendo, tenho de, tenho que, por favor, posso, pode, poderia]

# What a caller calls a slot of each type, to change it. Here an apostrophe is left out.
type_names:
  date: [data, dia]
  time: [hora, horário]
  money: [valor, quantia, montante]
  name: [nome]
  address: [endereço, morada]
  phone: [telefone]
  email: [mail, email]
