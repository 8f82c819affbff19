# Model-written examples of what callers say to any agent. {a|b|} stands for a, b or nothing. See the English file.

intents:
  repeat:
    - "{repetir|repita|repete|dizer de novo|falar de novo|dizer outra vez} {|isso|a pergunta|o que disse}"
    - "{de novo|outra vez|mais uma vez|como|como é|o quê|hã|desculpe|perdão|como disse|o que disse|o que você disse|o que você falou}"
    - "{qual era a pergunta|a ligação cortou|diga outra vez|fala de novo}"
    - "não {entendi|percebi|ouvi|escutei|compreendi} {|bem|direito|nada}"
  slower:
    - "{|fale|fala|falar|um pouco|repita|vá} mais {devagar|lento|lentamente}"
    - "{você fala|está a falar|está falando|fala} {muito|demasiado} {rápido|depressa}"
    - "{devagar|não tão rápido|rápido demais|não fale tão depressa|não dá tempo de anotar}"
  cancel:
    - "{cancelar|cancela|cancele|esqueça|esquece|pare|parar} {|isso|tudo}"
    - "{deixa para lá|deixa pra lá|deixe estar|deixa estar|não importa|chega|mudei de ideia|mudei de ideias|desisto|já não quero}"
    - "{não quero mais|não precisa mais|fica para outro dia|não quero continuar}"
  start_over:
    - "{começar|vamos começar|começar tudo|comece|recomeçar} {de novo|outra vez|do início|do princípio|do zero}"
    - "{recomeçar|reiniciar|desde o início|menu principal|menu inicial|voltar ao início|voltar ao menu|voltar ao menu principal}"
  go_back:
    - "{voltar|volta|volte|voltar atrás|um passo atrás|desfazer|pergunta anterior}"
    - "{voltar|volte} {à pergunta anterior|para a pergunta anterior|ao passo anterior|uma etapa}"
    - "{enganei-me|me enganei|eu errei|falei errado|mudar a minha última resposta|corrigir o que disse}"
  person:
    - "{|um|uma|o|a|algum} {atendente|operador|operadora|pessoa|humano|ser humano|assistente|agente|funcionário|consultor|supervisor|gerente|responsável|representante}"
    - "{|um|uma} {pessoa real|pessoa de verdade|pessoa a sério|atendente humano|atendimento humano}"
    - "{alguém|apoio ao cliente|o apoio ao cliente|atendimento ao cliente|alguém de verdade}"
    - "{falar|quero falar|preciso falar|preciso de falar|conversar} com {alguém|uma pessoa|um atendente|um operador|um humano|um assistente|o gerente|atendente}"
    - "{me passa|me passe|passe-me|me transfere|me transfira|transfira-me|ligue-me} {para|a} {um atendente|um operador|uma pessoa|alguém|um humano}"
    - "{não quero falar com uma máquina|estou farto de falar com um robô|tem alguém com quem eu possa falar|me transfira}"
  wait:
    - "{|espere|espera|aguarde|só|dê-me|me dá|me dê} {um momento|um segundo|um minuto|um minutinho|um instante|um pouco|um bocadinho|dois minutos}"
    - "{espere|espera|espera aí|peraí|aguarde|calma|não desligue|ainda não|já volto|estou a procurar|estou procurando|vou buscar}"
    - "{vou pegar|vou ver|um momento que vou procurar|tenho aqui em algum lado}"
    - "{deixe-me|deixa eu|deixa-me} {ver|procurar|pensar|verificar|pegar a conta}"
  ready:
    - "{pronto|pronta|já está|já tenho|achei|encontrei|já encontrei|aqui está|está aqui|voltei|já voltei|estou aqui|pode continuar}"
    - "{vamos continuar|onde estávamos|obrigado por esperar}"
  greeting:
    - "{|olá|oi} {bom dia|boa tarde|boa noite|como vai}"
    - "{olá|oi|alô|está lá|oi tudo bem|tem alguém aí|ainda está aí|está a ouvir-me|está me ouvindo}"
  language:
    - "{|em|fala|você fala|falar|falar em|fale em|mudar para|continuar em|prefiro|só falo} {inglês|português|espanhol|francês}"
  why:
    - "{porquê|por quê|para quê|pra quê}"
    - "{por que|porque é que|para que|pra que} {precisa disso|você precisa disso|pergunta|quer saber|precisa do meu número|quer o meu endereço}"
    - "{para que serve|é necessário|é obrigatório|tenho mesmo de dar|o que vão fazer com isso|o que isso tem a ver}"
  dont_know:
    - "{|eu} não {sei|lembro|me lembro|tenho|faço ideia|tenho certeza|tenho a certeza|encontro|tenho aqui|tenho comigo|sei de cor|sei o meu número|estou achando}"
    - "{sei lá|esqueci|esqueci-me|onde encontro isso|onde eu acho isso|onde está escrito|onde vejo isso|que número é esse}"
    - "prefiro não dizer"
  ask_first:
    - "{|antes|primeiro} {tenho uma pergunta|uma pergunta|uma dúvida|tenho uma dúvida}"
    - "{posso fazer uma pergunta|posso perguntar uma coisa|posso tirar uma dúvida antes|primeiro queria saber uma coisa}"
  robot:
    - "{você é|és|é|isto é|falo com|estou a falar com|estou falando com} {um robô|uma máquina|uma pessoa real|um bot|um humano|uma pessoa|uma gravação|uma inteligência artificial}"
    - "{com quem falo|com quem estou falando|você é real|você é humano|é uma pessoa ou uma máquina}"
  thanks:
    - "{|está bem|perfeito|ótimo} {obrigado|obrigada|muito obrigado|muito obrigada|valeu}"
    - "{obrigado|obrigada} {pela ajuda|pela informação|por tudo}"
    - "{agradeço|ajudou muito|muito gentil}"
  goodbye:
    - "{|obrigado|obrigada} {tchau|adeus|até logo|até mais|tenha um bom dia}"
    - "{é só isso|era só isso|é tudo|mais nada|não preciso de mais nada} {|obrigado|obrigada}"

other:
  - "{cancelar|anular|cancela|parar} {o meu pedido|a reserva|meu cartão|a consulta|a assinatura|o pagamento|o alarme|o contrato}"
  - "{repetir o pedido|cobraram de novo|envie outra vez|a internet está lenta|fale mais alto|quando começa|reiniciar o router}"
  - "{qual é o menu|quero o meu dinheiro de volta|quando volta a luz|me liguem de volta|a fatura anterior|errei uma transferência}"
  - "{não quero falar com um atendente|não preciso de operador|não me transfira|já falei com alguém|o atendente disse para ligar}"
  - "{mesa para uma pessoa|duas pessoas|alguém usou o meu cartão|transferir dinheiro para uma pessoa|mandem alguém para consertar}"
  - "{adicionar uma pessoa à conta|mudar de operadora|preciso de um médico|liga para a minha mãe|horário do apoio ao cliente}"
  - "{quanto tempo de espera|estou à espera há duas semanas|um temporizador de dois minutos|deixa eu ver o meu saldo}"
  - "{o meu pedido está pronto|encontrei o meu cartão|tenho um problema|vou mudar de casa}"
  - "por que {a minha conta está tão alta|me cobraram|o cartão foi bloqueado|não chegou|tenho de pagar taxa}"
  - "{não encontro o meu cartão|não tenho luz|não tenho água quente|não tenho dinheiro|onde está a minha encomenda|não sei como pagar}"
  - "{esqueci a senha|não entendi a minha fatura|onde fica a loja}"
  - "{tenho uma dúvida sobre a fatura|olá quero pagar|posso pagar com cartão|sim|não|está bem|ajuda|amanhã}"
  - "{o segundo|o último|mais tarde|rua augusta|como se chama|que horas são|estão abertos|como se diz em inglês|um carro alemão}"
  - "quero marcar uma consulta"
  - "{obrigado mas não é isso|obrigado e a minha fatura|é tudo o que posso pagar}"

leads: ["{|eu|você} {pode|podes|poderia|podia|posso|podemos|quero|queria|gostaria de|preciso|preciso de|prefiro|dá para|importa-se de}"]

people: [atendente, operador, operadora, pessoa, humano, assistente, agente, funcionário, consultor, supervisor, gerente, responsável,
  representante, alguém, cliente, máquina, robô, transfira]

reaching:
  - "{falar|conversar} {|já|logo|diretamente} com"
  - "{me passa|me passe|me passar|passe-me|passar-me|me transfere|me transfira|me transferir|transfira-me|ligue-me} {para|pra|a}"
  - "{atendido|atendida} por"

languages: {en: [inglês], es: [espanhol], fr: [francês], de: [alemão], it: [italiano], pt: [português], nl: [holandês, neerlandês],
  pl: [polaco, polonês]}
