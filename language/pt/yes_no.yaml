# The yes_no entity, which finds a yes or a no among other words. Agreement to an action is decided by consent.yaml.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

written: {"yes": "sim", "no": "não"}

phrases:
  firm_yes: [sim, claro que sim, com certeza, de acordo, isso mesmo, sem dúvida, afirmativo, acho que sim, creio que sim, 👍, 👌]
  soft_yes: [claro, isso, é isso, certo, correto, exato, exatamente, verdade, ok, okay, "{está|tá} {bem|bom|certo}", tá, pode, pode ser, perfeito,
    confirmo, combinado, beleza, positivo, aham, uhum, quero, por favor, pois não, por que não, sem problema, não tem problema, não há problema]
  firm_no: [não, claro que não, acho que não, creio que não, de jeito nenhum, de maneira nenhuma, de forma alguma, nem pensar, negativo, ainda não,
    agora não, melhor não, incorreto, 👎]
  soft_no: [nunca, falso, errado, não quero, não pode, não é isso, "não {está|tá|é} {bem|bom|certo|correto|verdade}", mais nada, é tudo, só isso]
  unsure: [não sei, sei lá, talvez, "não tenho {a |}certeza", não entendi, não percebi, não faço ideia, não me lembro, não lembro]
  padding: [bem, então, é, está, muito, obrigado, obrigada, senhor, senhora]

buts: [mas, porém, só se, só que, desde que, exceto, espere, espera]
disowning: [não disse, não disse que, não falei, não falei que, se eu disser]
questions: [o que, como, quando, onde, quanto, qual, quem]
connectives: [e, então]
determiners: [não]
closings: [é tudo, mais nada, só isso]
openers: [ok, okay, tá]
emphatic: [claro]
tags: [certo, correto]
verdicts: [errado, falso]
