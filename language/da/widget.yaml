# What the chat and call widget itself shows. Written by a language model.
labels:
  title: Kan vi hjælpe?
  open: Åbn chatten
  close: Minimer chatten
  unread: nye beskeder
  conversation: Samtale
  message: Skriv en besked
  send: Send
  sending: Sender…
  failed: Ikke sendt
  too_long: En besked må have 2.000 tegn.
  you: Dig
  agent: AI-assistent
  operator: Medarbejder
  typing: Skriver
  helpful: Nyttigt
  unhelpful: Ikke nyttigt
  connecting: Forbinder…
  reconnecting: Forbinder igen…
  unavailable: Chatten er ikke tilgængelig lige nu.
  retry: Prøv igen
  waiting: Venter på en medarbejder
  position: Du er nummer ${position} i køen.
  elsewhere: Chatten er åben i en anden fane.
  here: Fortsæt her
  really_end: Afslut chatten?
  "yes": Ja, afslut
  "no": Nej
  ended: Chatten er afsluttet.
  end: Afslut chatten
  again: Start en ny chat
  form_sent: Formularen er sendt
  next_page: Næste
  previous_page: Tilbage
  call: Ring til os
  connected: Opkald i gang
  on_hold: På hold
  hang_up: Læg på
  mute: Slå mikrofonen fra
  keypad: Tastatur
  captions: Undertekster
  call_ended: Opkaldet er afsluttet
  back: Tilbage til chatten
  call_failed: Opkaldet kunne ikke forbindes.
  no_microphone: Giv siden adgang til din mikrofon, og prøv igen.
  attach: Vedhæft en fil
  file_too_large: En fil må højst fylde 10 MB.
  file_type: Send et billede, et dokument, lyd eller video.
  too_many_files: Der kan ikke sendes flere filer.
