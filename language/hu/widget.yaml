# What the chat and call widget itself shows. Written by a language model.
labels:
  title: Segíthetünk?
  open: Csevegés megnyitása
  close: Csevegés kicsinyítése
  unread: új üzenet
  conversation: Beszélgetés
  message: Írjon üzenetet
  send: Küldés
  sending: Küldés…
  failed: Nincs elküldve
  too_long: Egy üzenet legfeljebb 2000 karakter lehet.
  you: Ön
  agent: MI-asszisztens
  operator: Ügyintéző
  typing: Gépel
  helpful: Hasznos
  unhelpful: Nem hasznos
  connecting: Csatlakozás…
  reconnecting: Újracsatlakozás…
  unavailable: A csevegés most nem érhető el.
  retry: Újra
  waiting: Várakozás ügyintézőre
  position: "Az Ön helye a sorban: ${position}."
  elsewhere: Ez a csevegés egy másik lapon van megnyitva.
  here: Folytatás itt
  really_end: Befejezi a csevegést?
  "yes": Igen, befejezem
  "no": Nem
  ended: A csevegés véget ért.
  end: Csevegés befejezése
  again: Új csevegés indítása
  form_sent: Űrlap elküldve
  next_page: Tovább
  previous_page: Vissza
  call: Hívjon minket
  connected: Hívás folyamatban
  on_hold: Tartásban
  hang_up: Hívás befejezése
  mute: Némítás
  keypad: Billentyűzet
  captions: Feliratok
  call_ended: A hívás véget ért
  back: Vissza a csevegéshez
  call_failed: A hívást nem sikerült kapcsolni.
  no_microphone: Engedélyezze a mikrofon használatát, majd próbálja újra.
  attach: Fájl csatolása
  file_too_large: Egy fájl legfeljebb 10 MB lehet.
  file_type: Kép, dokumentum, hang vagy videó küldhető.
  too_many_files: Több fájl nem küldhető.
