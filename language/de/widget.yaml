# What the chat and call widget itself shows. Written by a language model.
labels:
  title: Können wir helfen?
  open: Chat öffnen
  close: Chat minimieren
  unread: neue Nachrichten
  conversation: Unterhaltung
  message: Nachricht schreiben
  send: Senden
  sending: Wird gesendet…
  failed: Nicht gesendet
  too_long: Eine Nachricht darf 2.000 Zeichen haben.
  you: Sie
  agent: KI-Assistent
  operator: Kundenservice
  typing: Schreibt
  helpful: Hilfreich
  unhelpful: Nicht hilfreich
  connecting: Verbinden…
  reconnecting: Neu verbinden…
  unavailable: Der Chat ist gerade nicht verfügbar.
  retry: Erneut versuchen
  waiting: Warten auf den Kundenservice
  position: Sie sind Nummer ${position} in der Warteschlange.
  elsewhere: Dieser Chat ist in einem anderen Tab geöffnet.
  here: Hier fortsetzen
  really_end: Diesen Chat beenden?
  "yes": Ja, beenden
  "no": Nein
  ended: Dieser Chat ist beendet.
  end: Chat beenden
  again: Neuen Chat starten
  form_sent: Formular gesendet
  next_page: Weiter
  previous_page: Zurück
  call: Anrufen
  connected: Im Gespräch
  on_hold: In der Warteschleife
  hang_up: Auflegen
  mute: Stumm
  keypad: Tasten
  captions: Untertitel
  call_ended: Anruf beendet
  back: Zurück zum Chat
  call_failed: Der Anruf konnte nicht verbunden werden.
  no_microphone: Erlauben Sie dieser Website den Zugriff auf Ihr Mikrofon und versuchen Sie es erneut.
  attach: Datei anhängen
  file_too_large: Eine Datei darf höchstens 10 MB groß sein.
  file_type: Senden Sie ein Bild, ein Dokument, Audio oder Video.
  too_many_files: Es können keine weiteren Dateien gesendet werden.
