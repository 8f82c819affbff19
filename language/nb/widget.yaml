# What the chat and call widget itself shows. Written by a language model.
labels:
  title: Kan vi hjelpe?
  open: Åpne chatten
  close: Minimer chatten
  unread: nye meldinger
  conversation: Samtale
  message: Skriv en melding
  send: Send
  sending: Sender…
  failed: Ikke sendt
  too_long: En melding kan ha 2000 tegn.
  you: Du
  agent: KI-assistent
  operator: Kundebehandler
  typing: Skriver
  helpful: Nyttig
  unhelpful: Ikke nyttig
  connecting: Kobler til…
  reconnecting: Kobler til på nytt…
  unavailable: Chatten er ikke tilgjengelig akkurat nå.
  retry: Prøv igjen
  waiting: Venter på en kundebehandler
  position: Du er nummer ${position} i køen.
  elsewhere: Chatten er åpen i en annen fane.
  here: Fortsett her
  really_end: Avslutte chatten?
  "yes": Ja, avslutt
  "no": Nei
  ended: Chatten er avsluttet.
  end: Avslutt chatten
  again: Start en ny chat
  form_sent: Skjemaet er sendt
  next_page: Neste
  previous_page: Tilbake
  call: Ring oss
  connected: Samtale pågår
  on_hold: På vent
  hang_up: Legg på
  mute: Demp
  keypad: Tastatur
  captions: Teksting
  call_ended: Samtalen er avsluttet
  back: Tilbake til chatten
  call_failed: Samtalen kunne ikke kobles opp.
  no_microphone: Gi nettstedet tilgang til mikrofonen, og prøv igjen.
  attach: Legg ved en fil
  file_too_large: En fil kan være på høyst 10 MB.
  file_type: Send et bilde, et dokument, lyd eller video.
  too_many_files: Det kan ikke sendes flere filer.
