# What the chat and call widget itself shows. Written by a language model.
labels:
  title: Czy możemy pomóc?
  open: Otwórz czat
  close: Zminimalizuj czat
  unread: nowe wiadomości
  conversation: Rozmowa
  message: Proszę wpisać wiadomość
  send: Wyślij
  sending: Wysyłanie…
  failed: Nie wysłano
  too_long: Wiadomość może mieć 2000 znaków.
  you: Ja
  agent: Asystent AI
  operator: Konsultant
  typing: Pisze
  helpful: Pomocne
  unhelpful: Niepomocne
  connecting: Łączenie…
  reconnecting: Ponowne łączenie…
  unavailable: Czat jest teraz niedostępny.
  retry: Spróbuj ponownie
  waiting: Oczekiwanie na konsultanta
  position: "Miejsce w kolejce: ${position}."
  elsewhere: Ten czat jest otwarty w innej karcie.
  here: Kontynuuj tutaj
  really_end: Zakończyć ten czat?
  "yes": Tak, zakończ
  "no": Nie
  ended: Czat został zakończony.
  end: Zakończ czat
  again: Rozpocznij nowy czat
  form_sent: Formularz wysłany
  next_page: Dalej
  previous_page: Wstecz
  call: Zadzwoń do nas
  connected: Trwa połączenie
  on_hold: Połączenie zawieszone
  hang_up: Rozłącz
  mute: Wycisz
  keypad: Klawiatura
  captions: Napisy
  call_ended: Połączenie zakończone
  back: Wróć do czatu
  call_failed: Nie udało się nawiązać połączenia.
  no_microphone: Proszę zezwolić tej stronie na użycie mikrofonu i spróbować ponownie.
  attach: Załącz plik
  file_too_large: Plik może mieć najwyżej 10 MB.
  file_type: Można wysłać obraz, dokument, dźwięk lub wideo.
  too_many_files: Nie można wysłać więcej plików.
