# Model-written examples of what is said at the far end of an outbound call. {a|b|} stands for a, b or nothing.
answerers:
  person:
    - "{halo|słucham|tak|tak słucham|dzień dobry|kto mówi|przy telefonie|z kim rozmawiam|o co chodzi}"
    - "{dzień dobry|halo} {mówi Anna|tu Kowalski|przychodnia w czym mogę pomóc}"
    - "{nie ma go czy coś przekazać|prowadzę samochód|to pomyłka}"
  mailbox:
    - "{zostaw|proszę zostawić|nagraj|proszę nagrać} wiadomość {po sygnale|po usłyszeniu sygnału|}"
    - "{tu|witamy w|połączenie z} {poczta głosowa|poczcie głosowej|automatyczna sekretarka}"
    - "{abonent|wybrany numer|wybrany abonent} {jest czasowo niedostępny|nie istnieje|ma wyłączony telefon lub jest poza zasięgiem}"
    - "{nie mogę teraz odebrać|prosimy spróbować później|oddzwonię jak najszybciej|biuro jest nieczynne|wybierz jeden}"
  screener:
    - "{jeśli nagrasz swoje imię i powód połączenia sprawdzę czy ta osoba jest dostępna|podaj swoje imię i powód połączenia|ta osoba korzysta z usługi filtrowania połączeń}"
  hold:
    - "{proszę czekać|prosimy się nie rozłączać} {trwa łączenie|na połączenie z konsultantem|}"
    - "{rozmowa może być nagrywana|wszyscy konsultanci są zajęci}"

stop_calling:
  fitting:
    - "{nie dzwońcie|proszę nie dzwonić|nie dzwoń|nie kontaktujcie się} {więcej|do mnie więcej|nigdy więcej|już na ten numer}"
    - "{przestańcie|proszę przestać|przestań} {dzwonić|do mnie dzwonić|wydzwaniać|mnie nękać}"
    - "{usuńcie|proszę usunąć|proszę wykreślić} {mój numer|mnie} {z listy|z bazy}"
    - "{nie chcę więcej telefonów|nie życzę sobie telefonów|dajcie mi spokój|wycofuję zgodę na kontakt telefoniczny}"
  unfitting:
    - "{proszę zadzwonić|zadzwońcie|proszę oddzwonić} {później|jutro|wieczorem}"
    - "proszę nie dzwonić {rano|przed dziewiątą|teraz}"
    - "{nikt do mnie nie dzwonił|dziękuję za telefon|dlaczego dzwonicie|nie mogę rozmawiać|nie jestem zainteresowany|nie|nie dziękuję|nic więcej|nie chcę tej wizyty|nie chcę płacić|usuń mleko z listy|zmienić mój numer}"
