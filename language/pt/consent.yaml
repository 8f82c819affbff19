# Model-written. What a yes to a confirmation may be made of. An answer with any other word is asked for again.
# {a|b|} stands for a, b or nothing. See the English file.

contractions: {dois: "2", duas: "2", tres: "3", quatro: "4", cinco: "5", seis: "6", sete: "7", oito: "8", nove: "9", dez: "10", ta: esta,
  blz: beleza, pf: por favor, pfv: por favor, sff: por favor, obg: obrigado}

"yes": [sim, simm, afirmativo]
abroad: [com certeza, está bem]

assent:
  - "{ok|okay|de acordo|combinado|fechado|feito|claro|claro que sim|é claro|com certeza|certamente|sem dúvida|lógico|óbvio|com prazer}"
  - "{com todo o gosto|por que não|porque não|uhum|aham|beleza|já disse que sim}"
  - "{certo|certa|certos|certinho|correto|correta|corretos|corretas|correcto|exato|exacto|exatamente|isso mesmo|é isso|isso aí|é esse}"
  - "{é essa|verdade|confere|positivo|sou eu|sem problema|sem problemas|não há problema|não tem problema}"
  - "{bem|está bom|muito bom|perfeito|perfeita|perfeitamente|ótimo|óptimo|ótima|excelente|maravilha|fantástico|impecável|ideal|legal}"
  - "{joia|fixe|boa ideia}"
  - "{parece-me|me parece|fica|para mim está|por mim está|por mim tudo} {bem|bom|ótimo|certo|perfeito}"
  - "{serve|serve-me|me serve|dá jeito|funciona}"
  - "{eu|} {confirmo|confirmamos|aceito|autorizo|aprovo|concordo|estou de acordo|tenho certeza|tenho a certeza}"
  - "{confirmado|confirmada|confirma|confirme|confirmar|pode|pode ser|podemos|força|vamos lá|vá em frente|vai em frente|manda ver}"
  - "{avance|avançar|siga|seguir|prossiga|prosseguir|continue|continuar|faça|fazer}"

wishes:
  - "{o que eu quero|o que eu queria|o que preciso|o que pedi|fico com}"

orders:
  - "{reserve|reservar|marque|marcar|agende|agendar|envie|enviar|mande|mandar|pague|pagar|cobre|cobrar|debite|debitar}"

filler:
  - "{por favor|se faz favor|faz favor|por gentileza|obrigado|obrigada|muito obrigado|muito obrigada|agradeço|valeu|senhor|senhora}"
  - "{ah|oh|hum|bom|pois|então|e|agora|já|muito|mesmo|totalmente}"
  - "{isso|isto|tudo|todos|assim|o|a|os|as|um|uma|de|do|da|é|está|estão|são|seria|parece}"
  - "{para|por|pra} {mim|nós}"
  - "{dados|informações} {são|estão}"

after_yes: ["{eu|} {quero|queremos|desejo}", tchau, adeus, até logo, é tudo, é só isso, só isso, "{está bem|está bom|está ótimo} assim",
  "{está|} tudo bem {obrigado|obrigada}"]
alone: [quero, por favor, isso, está]
unfinished: [e, então, o, a, de, do, da, um, uma, muito, hum]

doubts:
  # "Pois não" agrees in Brazil and denies in Portugal, and "pois sim" mocks.
  - "{pois não|pois sim|pois é|ah é|ah sim|estou bem|pode deixar|deixa|deixe|pode ser que|se calhar|sei lá}"
  - "{eu|me|meu|minha|não|nem|nunca|mas|porém|se|ou|só|apenas|exceto|talvez|acho|espere|depois|logo|antes|primeiro|que|quanto|quando}"
  - "{como|onde}"

# "No" is "on the", and counts only before a word that it has in the question.
roles: [ao, "no", na, em, desde, para, com, por, sem]
excluding: [sem]
undoing:
  - "{cancel|anul|elimin|encerr|fech|alter|mud|desativ}{o|a|e|ar|amos}"
  - "{cancelamento|apago|apagar|apague|excluo|excluir|exclua|bloqueio|bloquear|bloqueie|suspendo|suspender|suspenda|desmarco|desmarcar}"
  - "{desmarque|remarcar|trocar|devolver}"
options: [sim, não, ou, senão]
