# What the chat and call widget itself shows. Written by a language model.
labels:
  title: Podemos ajudar?
  open: Abrir o chat
  close: Minimizar o chat
  unread: novas mensagens
  conversation: Conversa
  message: Digite uma mensagem
  send: Enviar
  sending: Enviando…
  failed: Não enviada
  too_long: Uma mensagem pode ter 2.000 caracteres.
  you: Você
  agent: Assistente de IA
  operator: Atendente
  typing: Digitando
  helpful: Útil
  unhelpful: Não foi útil
  connecting: Conectando…
  reconnecting: Reconectando…
  unavailable: O chat não está disponível no momento.
  retry: Tentar novamente
  waiting: Aguardando um atendente
  position: Sua posição na fila é ${position}.
  elsewhere: Este chat está aberto em outra aba.
  here: Continuar aqui
  really_end: Encerrar este chat?
  "yes": Sim, encerrar
  "no": Não
  ended: Este chat foi encerrado.
  end: Encerrar o chat
  again: Iniciar um novo chat
  form_sent: Formulário enviado
  next_page: Avançar
  previous_page: Voltar
  call: Ligue para nós
  connected: Em chamada
  on_hold: Em espera
  hang_up: Desligar
  mute: Silenciar
  keypad: Teclado
  captions: Legendas
  call_ended: Chamada encerrada
  back: Voltar ao chat
  call_failed: Não foi possível completar a chamada.
  no_microphone: Permita que este site use seu microfone e tente novamente.
  attach: Anexar um arquivo
  file_too_large: Um arquivo pode ter até 10 MB.
  file_type: Envie uma imagem, um documento, áudio ou vídeo.
  too_many_files: Não é possível enviar mais arquivos.
