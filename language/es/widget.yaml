# What the chat and call widget itself shows. Written by a language model.
labels:
  title: ¿Podemos ayudarle?
  open: Abrir el chat
  close: Minimizar el chat
  unread: mensajes nuevos
  conversation: Conversación
  message: Escriba un mensaje
  send: Enviar
  sending: Enviando…
  failed: No enviado
  too_long: Un mensaje admite 2000 caracteres.
  you: Usted
  agent: Asistente de IA
  operator: Operador
  typing: Escribiendo
  helpful: Útil
  unhelpful: No es útil
  connecting: Conectando…
  reconnecting: Reconectando…
  unavailable: El chat no está disponible ahora.
  retry: Reintentar
  waiting: Esperando a una persona
  position: Es el número ${position} de la cola.
  elsewhere: Este chat está abierto en otra pestaña.
  here: Seguir aquí
  really_end: ¿Terminar este chat?
  "yes": Sí, terminar
  "no": "No"
  ended: Este chat ha terminado.
  end: Terminar el chat
  again: Empezar otro chat
  form_sent: Formulario enviado
  next_page: Siguiente
  previous_page: Atrás
  call: Llámenos
  connected: En llamada
  on_hold: En espera
  hang_up: Colgar
  mute: Silenciar
  keypad: Teclado
  captions: Subtítulos
  call_ended: Llamada finalizada
  back: Volver al chat
  call_failed: No se pudo conectar la llamada.
  no_microphone: Permita que este sitio use su micrófono y vuelva a intentarlo.
  attach: Adjuntar un archivo
  file_too_large: Un archivo puede tener hasta 10 MB.
  file_type: Envíe una imagen, un documento, audio o vídeo.
  too_many_files: No se pueden enviar más archivos.
