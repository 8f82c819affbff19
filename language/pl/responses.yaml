# Model-written. What the gateway says in its own words, in the polite form of address. See the English file.

# An agent's file may reword these under `responses`. A list gives variants, which are used in turn.
standard:
  # Any conversation.
  welcome: Dzień dobry, w czym mogę pomóc?
  fallback: Przepraszam, nie rozumiem. Proszę powiedzieć to inaczej.
  partial_match: "Czy chodzi o to: ${choices}?"
  error: Przepraszam, wystąpił błąd po mojej stronie.
  feedback: Dziękuję za opinię.
  goodbye: Dziękuję i do widzenia.
  handover: Łączę z konsultantem.
  no_target: Niestety żaden konsultant nie jest teraz dostępny. W czym jeszcze mogę pomóc?
  handover_failed: Niestety nie udało się połączyć z konsultantem. W czym jeszcze mogę pomóc?
  no_input: Przepraszam, nic nie słyszę.
  no_input_end: Nadal nic nie słyszę, więc kończę połączenie. Do widzenia.
  time_up: Niestety upłynął maksymalny czas rozmowy. Proszę zadzwonić ponownie. Do widzenia.
  apology: Przepraszam, mam problem techniczny.
  comfort: ["Proszę chwilę poczekać.", "Jeszcze nad tym pracuję.", "Dziękuję za cierpliwość."]
  too_long: Przepraszam, ta wiadomość jest za długa. Limit znaków to ${limit}.
  use_keys: Proszę użyć do tego klawiatury telefonu.
  use_voice: Proszę odpowiedzieć głosem.
  # Built-in intents.
  greeting: Dzień dobry.
  how_can_i_help: W czym mogę pomóc?
  thanks: Proszę bardzo.
  anything_else: Czy mogę pomóc w czymś jeszcze?
  cancelled: Dobrze, rezygnujemy z tego. W czym jeszcze mogę pomóc?
  nothing_to_cancel: Dobrze. W czym mogę pomóc?
  start_over: Dobrze, zacznijmy od nowa.
  waiting: Oczywiście, proszę się nie spieszyć.
  why: Potrzebuję tego, aby załatwić tę sprawę.
  why_verify: Potrzebuję tego, aby potwierdzić tożsamość i chronić Państwa dane.
  dont_know: Nic nie szkodzi.
  cannot_do_without: Niestety bez tej informacji nie mogę kontynuować.
  go_ahead: Oczywiście. Słucham pytania.
  robot: Jestem automatycznym asystentem, a nie człowiekiem.
  cannot_go_back: Niestety ten krok jest już zakończony i nie mogę go zmienić.
  no_other_choice: Niestety nie mam innych możliwości.
  resume: Wróćmy do poprzedniej sprawy.
  # Forms.
  retry: Przepraszam, nie rozumiem.
  retry_digits: Przepraszam, wymagana liczba cyfr to ${length}.
  go_on: A dalej?
  gave_up: Niestety nie udaje mi się tego zrozumieć.
  which: "Która odpowiedź jest właściwa: ${choices}?"
  read_back: "Zapisuję: ${value}. Czy to się zgadza?"
  updated: Dobrze, ${value}.
  what_to_change: Co mam zmienić?
  yes_or_no: Proszę odpowiedzieć tak lub nie.
  # Choices, buttons and lists.
  press_choice: Proszę powiedzieć ${choice} lub nacisnąć ${key}.
  say_choice: "Można powiedzieć: ${choices}."
  choose: Wybierz
  or: albo
  "yes": Tak
  "no": Nie
  # Limits and queues.
  limit: Niestety nie mogę teraz odpowiadać na kolejne wiadomości.
  queue_waiting: Konsultant zgłosi się najszybciej, jak to możliwe.
  queue_next: Są Państwo na początku kolejki.
  queue_position: Państwa numer w kolejce to ${position}.
  operator_lost: Przepraszamy, połączenie z konsultantem zostało przerwane. Zgłosi się pierwsza wolna osoba.
  nobody_available: Niestety nikt nie jest teraz dostępny.
  queue_closed: "W tej chwili nie pracujemy. Najbliższe otwarcie: ${day}, ${time} (strefa czasowa ${zone})."
  leave_contact: Jeśli mamy się z Państwem skontaktować, proszę podać adres e-mail lub numer telefonu.
  offer_callback: Jeśli mamy oddzwonić, proszę nacisnąć 1.
  enter_number: Proszę wpisać numer telefonu, a następnie nacisnąć krzyżyk.
  contact_taken: Dziękujemy. Skontaktujemy się z Państwem.
  contact_failed: Niestety nie udało się tego zapisać.
  # Recording. The second is said when a key must be pressed to agree.
  recording_notice: Ta rozmowa będzie nagrywana.
  recording_consent: Aby wyrazić zgodę na nagrywanie tej rozmowy, proszę nacisnąć ${key}.
  # To a person whom a call is transferred to.
  accept_call: Aby odebrać połączenie, proszę nacisnąć ${key}.
  # Outbound calls: the first words, what follows them for a mailbox and for a screening assistant, and the answer to "stop calling me".
  automated_call: Dzień dobry, to jest połączenie automatyczne.
  voicemail: Niestety nie udało nam się dodzwonić. Do widzenia.
  screening: Proszę o połączenie z właścicielem tego numeru.
  do_not_call: Rozumiem. Nie będziemy więcej dzwonić.
  # The survey: in writing, on a call, and after a rating.
  survey: "Na koniec: jak oceniają Państwo tę rozmowę, od 1 (bardzo źle) do 5 (bardzo dobrze)?"
  survey_call: "Na koniec: jak oceniają Państwo tę rozmowę? Proszę powiedzieć lub nacisnąć cyfrę. 1 to bardzo źle, a 5 to bardzo dobrze."
  survey_thanks: "Dziękujemy za ocenę. Do widzenia."
  # SMS, WhatsApp and email. START is a keyword, and stays as it is.
  opted_out: "Nie wyślemy już żadnych wiadomości. Aby znów je otrzymywać, proszę wysłać START."
  file_only: "Wiadomość dotarła, ale potrafię czytać tylko tekst. Proszę napisać, w czym mogę pomóc."

fixed:
  # An autonomous agent says these where its file gives no words of its own.
  blocked: Niestety nie mogę w tym pomóc.
  off_topic: Niestety w tej sprawie nie mogę tutaj pomóc. Co jeszcze mogę zrobić?
  no_source: Niestety nie mam informacji na ten temat.
  confirm: "Dla potwierdzenia: ${details}. Czy mam kontynuować?"
  action_done: Gotowe.
  action_failed: Operacja się nie powiodła albo nie udało się jej potwierdzić.
  already_done: To zostało już raz zrobione.
  # What a briefing calls a caller who withholds their number.
  unknown_number: nieznany numer
  # The labels of the summary that an operator gets.
  summary_reason: Powód
  summary_caller: Klient
  summary_agent: Asystent
  summary_operator: Konsultant

# What a prompt calls the keys that are not digits.
keys: {"*": gwiazdkę, "#": krzyżyk}

# An intent with an utterance that ends in one of these is a goodbye, and analytics do not take it for a request.
farewells: [do widzenia, do usłyszenia, to wszystko, dziękuję]
