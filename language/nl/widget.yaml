# What the chat and call widget itself shows. Written by a language model.
labels:
  title: Kunnen we helpen?
  open: Chat openen
  close: Chat minimaliseren
  unread: nieuwe berichten
  conversation: Gesprek
  message: Typ een bericht
  send: Versturen
  sending: Versturen…
  failed: Niet verstuurd
  too_long: Een bericht mag 2.000 tekens hebben.
  you: U
  agent: AI-assistent
  operator: Medewerker
  typing: Aan het typen
  helpful: Nuttig
  unhelpful: Niet nuttig
  connecting: Verbinden…
  reconnecting: Opnieuw verbinden…
  unavailable: De chat is nu niet beschikbaar.
  retry: Opnieuw proberen
  waiting: Wachten op een medewerker
  position: U bent nummer ${position} in de wachtrij.
  elsewhere: Deze chat is open in een ander tabblad.
  here: Hier doorgaan
  really_end: Deze chat beëindigen?
  "yes": Ja, beëindigen
  "no": Nee
  ended: Deze chat is beëindigd.
  end: Chat beëindigen
  again: Nieuwe chat starten
  form_sent: Formulier verstuurd
  next_page: Volgende
  previous_page: Vorige
  call: Bel ons
  connected: In gesprek
  on_hold: In de wacht
  hang_up: Ophangen
  mute: Dempen
  keypad: Toetsen
  captions: Ondertiteling
  call_ended: Gesprek beëindigd
  back: Terug naar de chat
  call_failed: Het gesprek kon niet worden verbonden.
  no_microphone: Geef deze site toegang tot uw microfoon en probeer het opnieuw.
  attach: Bestand toevoegen
  file_too_large: Een bestand mag maximaal 10 MB zijn.
  file_type: Stuur een afbeelding, document, audio of video.
  too_many_files: Er kunnen geen bestanden meer worden verstuurd.
