# The words around a value of any entity.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

hesitations: [hum, hã, ãh, eh]
lead_ins: [é, é o, é a, é dia, é no, é na, são, são as, seria, foi, o, a, no, na, em, dia, no dia, para, para o, para as, pra, às, pelas, então,
  bem, sim, ok, pode ser, pode ser às, pode ser na, uns, umas, cerca de, mais ou menos, acho que, talvez]
thanks: [por favor, se faz favor, por gentileza, obrigado, obrigada, acho, eu acho, mesmo]
denials: ["{em vez|ao invés|em lugar} {de|do|da|das}", "{exceto|excepto|menos na|menos no|e não}{| na| no| às}", "não {na|no|às}",
  "não posso{| na| no| às}", "não quero{| o| a}"]
absent: [sem]
unsuitable: [não dá, não posso, não serve, não consigo, não é possível, não dá jeito, não me dá jeito, é impossível, é muito tarde, é muito cedo]
inexact: [alguns, algumas, vários, várias, metade de, "% de", por cento de]
corrections: [não, desculpe, desculpa, perdão, aliás, quer dizer, quero dizer, ou melhor, melhor, digo, na verdade]

pointing:
  around: [o, a, de, do, da, das, opção, horário, hora, data, dia, eu, prefiro, quero, queria, fico, com, escolho, pode, ser, serve, está, tá, bom,
    bem, melhor, mais, esse, essa, possível]
  vague: [algo, alguma coisa, algum, alguma]
  none: [nenhum, nenhuma]
  numbered: [opção, número]
  lowest: [cedo, quanto antes, barato, barata]
  highest: [mais tarde, maior]
  middle: [do meio]
  from_end: {1: ["últim{o|a}"], 2: ["penúltim{o|a}"]}
