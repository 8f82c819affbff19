# Model-written. What the intent classifier and the search of documents know of the language. See the English file.

stop_words: [o, a, os, as, um, uma, eu, me, meu, minha, meus, minhas, seu, sua, você, vocês, se, isso, este, e, sou, são, esta, estou,
  tenho, tem, há, de, do, da, dos, das, em, "no", na, ao, com, por, para, pra, ou, que, qual, como, quero, queria, gostaria, preciso, posso,
  pode, podem, favor, olá, oi]
openers: [olá, oi, alô, olha, olhe, então, bem, hum, desculpe, senhor, senhora]
contractions: {vc: você, vcs: vocês, pra: para, tá: está, tô: estou, q: que, pq: por que}
synonyms:
  - [pagar, paguei, pagamento, quitar, liquidar]
  - [fatura, factura, boleto]
  - [cancelar, cancelamento, anular, desmarcar]
  - [alterar, atualizar, modificar, trocar]
  - [marcar, agendar, reservar]
  - [enviar, mandar]
  - [avariado, estragado, quebrado, pifou, defeito]
  - [reparar, consertar, arranjar]
  - [endereço, morada]
  - [celular, telemóvel]
  - [ligar, telefonar]
  - [contador, medidor]
  - [fuga, vazamento]
  - [preço, custo]
  - [dever, dívida]
  - [abrir, aberto]

frames: [qual é o meu, qual é a, o que é, como posso, quanto é, onde fica o, quando é, quero um, preciso de uma, tenho um, pode me dizer,
  diga-me, gostaria de, queria saber, como faço para]
small_talk:
  - [olá, oi, bom dia, boa tarde, tudo bem, como vai]
  - [adeus, tchau, até logo]
  - [obrigado, muito obrigada]
  - [sim, está bem]
  - [não, nada]
  - [quem é você, como se chama, você é um robô, quantos anos você tem]
  - [ajuda, o que você sabe fazer, tenho uma pergunta]
  - [conte uma piada, cante uma música]
  - [como está o tempo, vai chover amanhã]
  - [que horas são, que dia é hoje]

question_words: [o, a, os, as, um, uma, eu, me, meu, minha, seu, sua, você, vocês, se, e, são, esta, há, tem, tenho, existe, de, do, da,
  dos, das, em, "no", na, ao, com, por, para, pra, ou, que, qual, quais, quem, quando, onde, como, quanto, quanta, quantos, porque, quero,
  queria, saber, dizer, posso, pode, devo, algum, alguma, favor, olá, obrigado]
