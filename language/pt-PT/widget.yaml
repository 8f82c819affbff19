# What the chat and call widget itself shows. Written by a language model.
labels:
  message: Escreva uma mensagem
  sending: A enviar…
  too_long: Uma mensagem pode ter 2000 caracteres.
  you: Eu
  operator: Operador
  typing: A escrever
  connecting: A ligar…
  reconnecting: A restabelecer a ligação…
  unavailable: O chat não está disponível de momento.
  waiting: À espera de um operador
  position: A sua posição na fila é ${position}.
  elsewhere: Este chat está aberto noutro separador.
  really_end: Terminar este chat?
  "yes": Sim, terminar
  ended: Este chat terminou.
  end: Terminar o chat
  call: Ligue-nos
  call_ended: Chamada terminada
  call_failed: Não foi possível estabelecer a chamada.
  no_microphone: Permita que este site use o seu microfone e tente novamente.
  on_hold: Em espera
  attach: Anexar um ficheiro
  file_too_large: Um ficheiro pode ter até 10 MB.
  file_type: Envie uma imagem, um documento, áudio ou vídeo.
  too_many_files: Não é possível enviar mais ficheiros.
