# Model-written. Whether a full stop ends a sentence. The lists of all languages are used together. See the English file.

inner: [exmo, exma, eng, profa]
final: [lda, ltda, apto, dto]
openers: [Obrigado, Obrigada, Pode, Posso, Deseja, Quer, Qual, Não, Sim, Está, Vou, Pressione]
numbers: [dois, três, meia, sete, oito]
