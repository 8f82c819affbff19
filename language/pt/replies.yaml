# Model-written examples of replies to a question, and of questions. X stands for a value, and {a|b|} for a, b or nothing.
# See the English file.

values:
  fitting:
    - "{acho que|talvez|melhor|digamos|pode ser|que tal|de preferência|cerca de|só|se possível} X"
    - "X {está bom|está bem|se for possível|seria perfeito|dá-me jeito|serve|fica bom para mim|no máximo|mais ou menos|no total|não tem problema|eu posso}"
    - "{posso|estou livre|estou em casa|estou disponível|estou de folga|não trabalho|não tenho nada|chegamos} X"
    - "{prefiro|quero|gostaria de|preciso de|dá para ser|tem alguma coisa|marque para|por que não} X"
    - "{somos|seremos|uma mesa para|é para} X {pessoas|adultos|}"
    - "{o meu número é|o código é|diz aqui|a leitura é|nasci em|foi|começou|comprei|a minha consulta é|vou mudar|eu disse} X"
    - "{quero pagar|vou pagar|pago|envie|transfira|cobre|posso pagar|custou} X"
    - "{de X a X|entre X e X|a partir de X|antes de X|até X|não antes de X|mude para X|quis dizer X|X para X|em nome de ana X}"
  unfitting:
    - "{não posso|estou ocupado|estou ocupada|trabalho|estou fora|não estou|vou viajar|estou de férias|não há ninguém em casa|não quero|não dá} X"
    - "X {não posso|não dá|é impossível|estou ocupado|não me dá jeito|eu trabalho|não|não estou|é muito tarde|é demais|não serve|tenho médico|fica ruim}"
    - "{não|qualquer dia menos|exceto|tudo menos|nunca|tenho médico|tenho uma reunião|tenho outro compromisso} X"
    - "{já liguei|falei com alguém|volto a ligar|eu aviso|estão fechados|como está o tempo} X"
    - "{me dê X minutos|espere X momento|tenho X pergunta|estou à espera há X minutos|já disse X vezes|tenho X anos|mais X coisa}"
names:
  fitting:
    - "{sou|sou o|sou a|chamo-me|me chamo|meu nome é|} {joão|maria silva|santos|ana pereira|pedro|josé carlos de oliveira|fernanda souza|tiago gonçalves|yuki tanaka|conceição}"
    - "{é|} {rosa|graça|luz|branco|coelho|leite|costa|senhor ferreira|dona lúcia|doutor lima|domingos}"
  unfitting:
    - "{é|} {urgente|importante|uma emergência|complicado|particular|ridículo|confidencial|um absurdo|muito tarde}"
    - "estou {zangado|irritada|ocupado|dirigindo|farto|cansada|com pressa|perdido}"
    - "{tenho pressa|tanto faz|depressa|fuga de gás|sem luz|reclamação|fatura|reembolso|anónimo|não interessa}"
descriptions:
  fitting:
    - "{descreva o problema|o que aconteceu|qual é o problema|qual é o motivo|qual é a sua mensagem|algum comentário}"
    - "{conte o que se passa|como podemos ajudar|porquê|explique brevemente|quais são os sintomas|do que se trata|algum pedido especial}"
    - "{descrição|detalhes|mensagem|motivo|problema}"
  unfitting:
    - "{qual é a rua|qual é o seu endereço|qual é a morada|em que cidade|onde mora|que produto|que empresa|como se chama|qual é o modelo}"
    - "{qual é a referência|para quem é|que cor|rua|cidade|empresa|destino}"
facts:
  fitting:
    - "{|é|moro na|moro em|trabalho na|chama-se} {rua augusta|avenida brasil 12|lisboa|praça do mercado|o plano básico|travessa das águas 3|são paulo|fiat uno|azul escuro|silva e filhos|paracetamol}"
  unfitting:
    - "{cheira a gás|estou sem luz|a caldeira avariou|perdi o cartão|a minha conta está errada|quero pagar|preciso de ajuda}"
    - "{quero fazer uma reclamação|nada funciona|quanto devo|a que horas fecham|quando chega|como assim|já disse|é urgente}"
    - "{não é da sua conta|isto é ridículo|estou com pressa|não me lembro}"

# A few words said over the agent: those with which a listener only reacts, and those with which a caller wants the floor.
reactions:
  fitting:
    - "{|ah} {exato|exatamente|perfeito|ótimo|legal|correto|verdade|com certeza|sem dúvida|muito bem|excelente|entendido|percebo|compreendo|isso mesmo|beleza|tranquilo}"
    - "{sem problema|não tem problema|não faz mal|que bom|ainda bem|nossa|puxa|meu deus|a sério|não me diga|que pena|muito obrigado}"
    - "{muito obrigada|faz sentido|bom saber|estou a ouvir|pode falar|tem razão}"
  unfitting:
    - "{não|não obrigado|isso não|espere|espera|pare|chega|um momento|desculpe|alô|olha|operador|atendente|uma pessoa|ajuda|repita}"
    - "{de novo|cancelar|voltar|mais devagar|tchau|esquece}"
    - "{mas|na verdade eu|uma pergunta|o quê|quanto|quando|porquê|onde|qual|está errado|não é isso|não entendi|não ouço|é muito caro}"
    - "{é urgente|quero|preciso|talvez}"
    - "{meu saldo|fatura|pagar|consulta|reclamação|amanhã|hoje|segunda|dois|vinte reais|o primeiro|o outro|mais tarde|grande|com cartão}"
    - "lisboa"
