# What the chat and call widget itself shows. Written by a language model.
labels:
  title: Můžeme pomoci?
  open: Otevřít chat
  close: Minimalizovat chat
  unread: nové zprávy
  conversation: Konverzace
  message: Napište zprávu
  send: Odeslat
  sending: Odesílání…
  failed: Neodesláno
  too_long: Zpráva může mít 2 000 znaků.
  you: Vy
  agent: Asistent AI
  operator: Operátor
  typing: Píše
  helpful: Užitečné
  unhelpful: Neužitečné
  connecting: Připojování…
  reconnecting: Opětovné připojování…
  unavailable: Chat teď není dostupný.
  retry: Zkusit znovu
  waiting: Čekání na operátora
  position: "Vaše pořadí ve frontě: ${position}."
  elsewhere: Tento chat je otevřený na jiné kartě.
  here: Pokračovat zde
  really_end: Ukončit tento chat?
  "yes": Ano, ukončit
  "no": Ne
  ended: Chat byl ukončen.
  end: Ukončit chat
  again: Zahájit nový chat
  form_sent: Formulář odeslán
  next_page: Další
  previous_page: Zpět
  call: Zavolejte nám
  connected: Probíhá hovor
  on_hold: Hovor přidržen
  hang_up: Zavěsit
  mute: Ztlumit
  keypad: Klávesnice
  captions: Titulky
  call_ended: Hovor ukončen
  back: Zpět do chatu
  call_failed: Hovor se nepodařilo spojit.
  no_microphone: Povolte tomuto webu přístup k mikrofonu a zkuste to znovu.
  attach: Přiložit soubor
  file_too_large: Soubor může mít nejvýše 10 MB.
  file_type: Pošlete obrázek, dokument, zvuk nebo video.
  too_many_files: Další soubory nelze odeslat.
