# Model-written wordings of the built-in intents, for the conformance test.

builtins:
  wait: ["só um momento, vou procurar", "espera um pouquinho"]
  dont_know: ["desculpe, não me lembro", "não tenho o número aqui"]
  why: ["por que vocês precisam do meu telefone?"]
  go_back: ["posso voltar à pergunta anterior?"]
  cancel: ["ah, deixa pra lá"]
  start_over: ["podemos começar tudo de novo?"]
  person: ["me passa pra um atendente"]
  none: ["não quero falar com um atendente", "não me passe para um operador", "quero cancelar o seguro"]
