# What the chat and call widget itself shows. Written by a language model.
labels:
  title: Vă putem ajuta?
  open: Deschideți chatul
  close: Minimizați chatul
  unread: mesaje noi
  conversation: Conversație
  message: Scrieți un mesaj
  send: Trimiteți
  sending: Se trimite…
  failed: Netrimis
  too_long: Un mesaj poate avea 2.000 de caractere.
  you: Dvs.
  agent: Asistent AI
  operator: Operator
  typing: Scrie
  helpful: Util
  unhelpful: Nu a fost util
  connecting: Se conectează…
  reconnecting: Se reconectează…
  unavailable: Chatul nu este disponibil acum.
  retry: Încercați din nou
  waiting: Se așteaptă un operator
  position: Sunteți pe locul ${position} în așteptare.
  elsewhere: Acest chat este deschis în altă filă.
  here: Continuați aici
  really_end: Încheiați acest chat?
  "yes": Da, încheie
  "no": Nu
  ended: Acest chat s-a încheiat.
  end: Încheiați chatul
  again: Începeți un chat nou
  form_sent: Formular trimis
  next_page: Înainte
  previous_page: Înapoi
  call: Sunați-ne
  connected: Apel în curs
  on_hold: În așteptare
  hang_up: Închideți
  mute: Opriți microfonul
  keypad: Tastatură
  captions: Subtitrări
  call_ended: Apel încheiat
  back: Înapoi la chat
  call_failed: Apelul nu a putut fi conectat.
  no_microphone: Permiteți acestui site să folosească microfonul, apoi încercați din nou.
  attach: Atașați un fișier
  file_too_large: Un fișier poate avea cel mult 10 MB.
  file_type: Trimiteți o imagine, un document, audio sau video.
  too_many_files: Nu se mai pot trimite fișiere.
