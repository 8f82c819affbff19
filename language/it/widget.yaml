# What the chat and call widget itself shows. Written by a language model.
labels:
  title: Possiamo aiutarla?
  open: Apri la chat
  close: Riduci la chat
  unread: nuovi messaggi
  conversation: Conversazione
  message: Scriva un messaggio
  send: Invia
  sending: Invio…
  failed: Non inviato
  too_long: Un messaggio può avere 2000 caratteri.
  you: Lei
  agent: Assistente IA
  operator: Operatore
  typing: Sta scrivendo
  helpful: Utile
  unhelpful: Non utile
  connecting: Connessione…
  reconnecting: Riconnessione…
  unavailable: La chat non è disponibile al momento.
  retry: Riprova
  waiting: In attesa di un operatore
  position: Lei è il numero ${position} in coda.
  elsewhere: Questa chat è aperta in un’altra scheda.
  here: Continua qui
  really_end: Terminare questa chat?
  "yes": Sì, termina
  "no": "No"
  ended: Questa chat è terminata.
  end: Termina la chat
  again: Nuova chat
  form_sent: Modulo inviato
  next_page: Avanti
  previous_page: Indietro
  call: Ci chiami
  connected: Chiamata in corso
  on_hold: In attesa
  hang_up: Riaggancia
  mute: Disattiva il microfono
  keypad: Tastierino
  captions: Sottotitoli
  call_ended: Chiamata terminata
  back: Torna alla chat
  call_failed: Non è stato possibile collegare la chiamata.
  no_microphone: Consenta a questo sito di usare il microfono, poi riprovi.
  attach: Allega un file
  file_too_large: Un file può avere al massimo 10 MB.
  file_type: Si possono inviare immagini, documenti, audio o video.
  too_many_files: Non si possono inviare altri file.
