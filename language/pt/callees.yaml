# Model-written examples of what is said at the far end of an outbound call. {a|b|} stands for a, b or nothing.
answerers:
  person:
    - "{alô|olá|oi|estou|estou sim|sim|pois não|bom dia|boa tarde|quem fala|quem é|sou eu|está me ouvindo}"
    - "{alô|bom dia} {aqui é a Maria|fala o João|clínica Silva em que posso ajudar}"
    - "{ele não está quer deixar recado|estou dirigindo|foi engano}"
  mailbox:
    - "{deixe|grave|por favor deixe} {sua mensagem|o seu recado|uma mensagem} {após o sinal|depois do sinal|após o bipe|}"
    - "{você ligou para|chegou à|sua chamada está sendo encaminhada para} {a caixa postal|a caixa de mensagens|o correio de voz}"
    - "{o número|o telefone|o cliente} {para o qual ligou|chamado|que você ligou} {não está disponível|está desligado ou fora da área de cobertura|não existe}"
    - "{no momento não posso atender|de momento não estamos disponíveis|tente novamente mais tarde|retorno assim que puder|nosso horário de atendimento é|para vendas tecle um}"
  screener:
    - "{se você gravar seu nome e o motivo da ligação verei se a pessoa está disponível|diga seu nome e o motivo da chamada|a pessoa para quem ligou usa um serviço de filtro de chamadas}"
  hold:
    - "{por favor aguarde|não desligue|permaneça na linha} {estamos transferindo sua chamada|}"
    - "{esta chamada poderá ser gravada|todos os nossos atendentes estão ocupados}"

stop_calling:
  fitting:
    - "{não me ligue|não me liguem|não me telefonem|não liguem para este número|não me contactem} {mais|nunca mais|de novo}"
    - "{pare|parem|deixem} de {me ligar|ligar|telefonar|me incomodar}"
    - "{me tire|tirem-me|removam meu número|apaguem o meu número} {da lista|da vossa lista|do cadastro}"
    - "não quero {mais ligações|receber mais chamadas|que me liguem|mais ser contactado}"
    - "{me deixem em paz|chega de ligações|não voltem a ligar}"
  unfitting:
    - "{me ligue|ligue-me|pode me ligar} {mais tarde|amanhã|depois|de novo}"
    - "não me ligue {de manhã|antes das nove|agora}"
    - "{ninguém me ligou|obrigado por ligar|por que estão ligando|continuem ligando|não posso falar agora|não tenho interesse|não|não obrigado|mais nada|não quero mais a consulta|não quero pagar|tire o leite da lista|mudar meu número|não recebo chamadas|não me lembro}"
