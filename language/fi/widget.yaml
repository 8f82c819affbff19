# What the chat and call widget itself shows. Written by a language model.
labels:
  title: Voimmeko auttaa?
  open: Avaa chat
  close: Pienennä chat
  unread: uusia viestejä
  conversation: Keskustelu
  message: Kirjoita viesti
  send: Lähetä
  sending: Lähetetään…
  failed: Ei lähetetty
  too_long: Viestissä voi olla 2 000 merkkiä.
  you: Sinä
  agent: Tekoälyavustaja
  operator: Asiakaspalvelija
  typing: Kirjoittaa
  helpful: Hyödyllinen
  unhelpful: Ei hyödyllinen
  connecting: Yhdistetään…
  reconnecting: Yhdistetään uudelleen…
  unavailable: Chat ei ole juuri nyt käytettävissä.
  retry: Yritä uudelleen
  waiting: Odotetaan asiakaspalvelijaa
  position: "Paikka jonossa: ${position}."
  elsewhere: Tämä chat on auki toisessa välilehdessä.
  here: Jatka tässä
  really_end: Lopetetaanko chat?
  "yes": Kyllä, lopeta
  "no": Ei
  ended: Chat on päättynyt.
  end: Lopeta chat
  again: Aloita uusi chat
  form_sent: Lomake lähetetty
  next_page: Seuraava
  previous_page: Takaisin
  call: Soita meille
  connected: Puhelu käynnissä
  on_hold: Pidossa
  hang_up: Lopeta puhelu
  mute: Mykistä
  keypad: Näppäimistö
  captions: Tekstitys
  call_ended: Puhelu päättyi
  back: Takaisin chattiin
  call_failed: Puhelua ei voitu yhdistää.
  no_microphone: Salli sivuston käyttää mikrofonia ja yritä uudelleen.
  attach: Liitä tiedosto
  file_too_large: Tiedoston koko voi olla enintään 10 Mt.
  file_type: Lähetä kuva, asiakirja, ääntä tai video.
  too_many_files: Enempää tiedostoja ei voi lähettää.
