# What the chat and call widget itself shows. Written by a language model.
labels:
  title: Kan vi hjälpa till?
  open: Öppna chatten
  close: Minimera chatten
  unread: nya meddelanden
  conversation: Konversation
  message: Skriv ett meddelande
  send: Skicka
  sending: Skickar…
  failed: Inte skickat
  too_long: Ett meddelande får ha 2 000 tecken.
  you: Du
  agent: AI-assistent
  operator: Kundtjänst
  typing: Skriver
  helpful: Hjälpsamt
  unhelpful: Inte hjälpsamt
  connecting: Ansluter…
  reconnecting: Återansluter…
  unavailable: Chatten är inte tillgänglig just nu.
  retry: Försök igen
  waiting: Väntar på kundtjänst
  position: Du har plats ${position} i kön.
  elsewhere: Chatten är öppen i en annan flik.
  here: Fortsätt här
  really_end: Avsluta chatten?
  "yes": Ja, avsluta
  "no": Nej
  ended: Chatten är avslutad.
  end: Avsluta chatten
  again: Starta en ny chatt
  form_sent: Formuläret har skickats
  next_page: Nästa
  previous_page: Tillbaka
  call: Ring oss
  connected: Samtal pågår
  on_hold: Parkerat samtal
  hang_up: Lägg på
  mute: Stäng av mikrofonen
  keypad: Knappsats
  captions: Textning
  call_ended: Samtalet är avslutat
  back: Tillbaka till chatten
  call_failed: Samtalet kunde inte kopplas.
  no_microphone: Tillåt webbplatsen att använda din mikrofon och försök igen.
  attach: Bifoga en fil
  file_too_large: En fil får vara högst 10 MB.
  file_type: Skicka en bild, ett dokument, ljud eller video.
  too_many_files: Det går inte att skicka fler filer.
