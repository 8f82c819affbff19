# Model-written examples of what callers say to any agent. {a|b|} stands for a, b or nothing. See the English file.

intents:
  repeat:
    - "{powtórz|powtórzyć|powtórzy pan|powtórzy pani} {|to|pytanie|jeszcze raz|ostatnie zdanie}"
    - "{jeszcze raz|co|słucham|proszę|że co|co proszę|przepraszam|co pan powiedział|co pani powiedziała|co mówisz|jakie było pytanie}"
    - "{powiedz jeszcze raz|powiedzieć to jeszcze raz|coś przerwało|słabo słychać}"
    - "nie {zrozumiałem|zrozumiałam|usłyszałem|usłyszałam|dosłyszałem|dosłyszałam|rozumiem|słyszę} {|pytania|dobrze}"
  slower:
    - "{|mów|mówić|trochę|mówić trochę|powtórzyć|nieco} wolniej"
    - "{|mówisz|mówi pan|mówi pani} {za szybko|zbyt szybko}"
    - "{powoli|zwolnij|zwolnić|nie tak szybko|nie nadążam}"
  cancel:
    - "{anuluj|anulować|przerwij|przerwać|zostaw|zostawmy} {|to|wszystko}"
    - "{stop|nieważne|mniejsza z tym|zapomnij|daj spokój|rezygnuję|rozmyśliłem się|rozmyśliłam się|zmieniłem zdanie|zmieniłam zdanie}"
    - "{już nie chcę|jednak nie|już nie trzeba|zrobię to innym razem|nie chcę kontynuować}"
  start_over:
    - "{|zacznij|zacząć|zacznijmy|jeszcze raz|wszystko} {od nowa|od początku}"
    - "{menu główne|do menu głównego|wróć do menu|wrócić do menu głównego|wróć na początek}"
  go_back:
    - "{wróć|wrócić|cofnij|cofnąć|wstecz|krok wstecz|krok do tyłu|poprzednie pytanie}"
    - "{wróć|wrócić|wróćmy} do poprzedniego {pytania|kroku}"
    - "{pomyliłem się|pomyliłam się|pomyłka|źle podałem|źle podałam|zmienić poprzednią odpowiedź}"
  person:
    - "{konsultant|konsultantka|człowiek|operator|doradca|pracownik|kierownik|żywy człowiek|żywa osoba|obsługa klienta|biuro obsługi}"
    - "{konsultanta|człowieka|operatora|doradcę|doradcy|pracownika|kierownika|żywego człowieka}"
    - "{|z} {konsultantem|konsultantką|człowiekiem|operatorem|doradcą|pracownikiem|kierownikiem|przełożonym|kimś|osobą|żywym człowiekiem|żywą osobą|prawdziwym człowiekiem|prawdziwą osobą|obsługą klienta|biurem obsługi}"
    - "{rozmawiać|porozmawiać|chcę rozmawiać|połącz|połącz mnie|połączyć|połączyć mnie|połączenie} z {konsultantem|człowiekiem|operatorem|doradcą|kimś|pracownikiem|żywą osobą|kierownikiem}"
    - "{przełącz|przełącz mnie|przełączyć mnie|przekieruj mnie} do {konsultanta|człowieka|operatora|doradcy}"
    - "{nie chcę rozmawiać z automatem|nie chcę rozmawiać z maszyną|mam dość tego robota|daj mi człowieka|przełącz mnie}"
  wait:
    - "{|jedną|poczekaj|poczekać|zaczekać|daj mi|dać mi} {chwilę|chwileczkę|chwilkę|sekundę|sekundkę|minutę|minutkę|moment|momencik}"
    - "{chwila|zaraz|czekaj|poczekaj|poczekać|zaczekaj|zaczekać|jeszcze nie|zaraz wracam|daj mi dwie minuty|już szukam|szukam}"
    - "{już sprawdzam|zaraz sprawdzę|muszę sprawdzić|muszę poszukać|niech pomyślę|chwila tylko znajdę|gdzieś to mam|wezmę okulary}"
    - "proszę się nie rozłączać"
  ready:
    - "{mam|już mam|mam to|znalazłem|znalazłam|już jestem|jestem|jestem gotowy|jestem gotowa|gotowe|możemy kontynuować|dalej}"
    - "{na czym skończyliśmy|dziękuję za cierpliwość}"
  greeting:
    - "{dzień dobry|dobry wieczór|witam|cześć|hej|halo} {|panu|pani}"
    - "{jest tam kto|jest tam ktoś|słychać mnie|czy mnie słychać|jesteś tam|jak się masz}"
  language:
    - "{|mówić|mów|rozmawiać|czy mówisz|mówisz|wolę|mówię tylko} po {angielsku|polsku|niemiecku}"
    - "{|język|zmień na|zmień język na|wolę} {angielski|polski|niemiecki}"
  why:
    - "{dlaczego|po co|czemu|a po co|do czego} {|to|to potrzebne|wam to|panu to|pani to|pytasz|pan pyta|pani pyta|wam mój numer|potrzebny jest mój adres}"
    - "{w jakim celu|czy to konieczne|czy muszę to podawać|co z tym zrobicie|co to ma do rzeczy}"
  dont_know:
    - "nie {wiem|pamiętam|mam|znam|mam pojęcia|jestem pewien|jestem pewna|mam przy sobie|mam go przy sobie|mam pod ręką|mogę znaleźć|znam numeru|pamiętam numeru}"
    - "{zapomniałem|zapomniałam|trudno powiedzieć|gdzie to znajdę|gdzie go znajdę|gdzie to jest napisane|o jaki numer chodzi}"
    - "wolę nie podawać"
  ask_first:
    - "{|najpierw|jeszcze} {mam pytanie|jedno pytanie|mam jedno pytanie|mam pytanko}"
    - "{mogę o coś zapytać|czy mogę zadać pytanie|mogę najpierw o coś spytać|najpierw chcę się czegoś dowiedzieć}"
  robot:
    - "{|czy} {jesteś|jest pan|jest pani|rozmawiam z} {robotem|człowiekiem|botem|automatem|maszyną|prawdziwą osobą|żywym człowiekiem|sztuczną inteligencją}"
    - "{z kim rozmawiam|czy to automat|czy to robot|czy to nagranie|to człowiek czy maszyna}"
  thanks:
    - "{|dobrze|świetnie|super} {dziękuję|dzięki|dziękuję bardzo|bardzo dziękuję|wielkie dzięki}"
    - "dziękuję za {pomoc|informację|wszystko}"
    - "{to bardzo miłe|bardzo mi to pomogło}"
  goodbye:
    - "{|dziękuję|dobrze} {do widzenia|do usłyszenia|do zobaczenia|miłego dnia|dobranoc}"
    - "{to wszystko|to już wszystko|nic więcej|niczego więcej nie potrzebuję} {|dziękuję}"

other:
  - "{anuluj|anulować|odwołać|zatrzymaj} {moje zamówienie|rezerwację|kartę|wizytę|subskrypcję|płatność|budzik|umowę}"
  - "{rezygnuję z abonamentu|powtórz zamówienie|wyślij to jeszcze raz|internet działa wolno|mów głośniej|kiedy się zaczyna}"
  - "{zrestartować router|co jest w menu|chcę zwrot pieniędzy|kiedy wróci prąd|proszę oddzwonić|poprzednia faktura}"
  - "pomyliłem się w przelewie"
  - "{nie chcę rozmawiać z konsultantem|nie potrzebuję konsultanta|nie przełączaj mnie|już z kimś rozmawiałem}"
  - "{konsultant kazał mi zadzwonić|stolik dla jednej osoby|dwie osoby|ktoś użył mojej karty|przyślijcie kogoś do naprawy}"
  - "{dodać osobę do konta|chcę zmienić operatora|potrzebuję lekarza|zadzwoń do mamy|godziny pracy biura obsługi}"
  - "{ile trzeba czekać|czekam od dwóch tygodni|ustaw minutnik na dwie minuty|muszę sprawdzić saldo|czy zamówienie jest gotowe}"
  - "{znalazłem swoją kartę|mam problem|szukam hotelu|przeprowadzam się}"
  - "dlaczego {rachunek jest taki wysoki|pobrano opłatę|konto jest zablokowane|paczka nie doszła|muszę płacić prowizję}"
  - "{nie mogę znaleźć karty|nie mam prądu|nie mam ciepłej wody|nie mam pieniędzy|gdzie jest moja paczka|nie wiem jak zapłacić}"
  - "{zapomniałem hasła|nie rozumiem faktury|gdzie jest sklep}"
  - "{mam pytanie o fakturę|dzień dobry chcę zapłacić|czy mogę zapłacić kartą|tak|nie|dobrze|pomoc}"
  - "{jutro|drugi|ostatni|trochę później|ulica długa|jak się nazywasz|która godzina|czy jest otwarte|jak to jest po angielsku}"
  - "{niemiecki samochód|chcę umówić wizytę}"
  - "{dziękuję ale nie o to chodzi|dziękuję a co z moją fakturą|to wszystko jest źle}"

leads:
  - "{|czy} {może pan|może pani|możesz|mógłby pan|mogłaby pani|mogę|można|możemy}"
  - "{chcę|chciałbym|chciałabym|poproszę|poproszę o|proszę o|potrzebuję|wolę|muszę}"

people: [konsultant, konsultanta, konsultantem, konsultantka, konsultantką, człowiek, człowieka, człowiekiem, operator, operatora,
  operatorem, doradca, doradcę, doradcy, pracownik, pracownika, pracownikiem, kierownik, kierownika, kierownikiem, przełożonym, kimś, osoba,
  obsługa, obsługi, automatem, maszyną, robota, przełącz]

reaching:
  - "{rozmawiać|porozmawiać|mówić|pogadać|rozmowę|połącz|połączyć|połączenie|skontaktować|kontakt} {|mnie|się} z"
  - "{przełącz|przełączyć|przekieruj|przekierować} {|mnie} do"
  - "z X {porozmawiać|rozmawiać|połączyć}"

languages: {en: [angielski, angielsku], es: [hiszpański, hiszpańsku], fr: [francuski, francusku], de: [niemiecki, niemiecku],
  it: [włoski, włosku], pt: [portugalski, portugalsku], nl: [niderlandzki, niderlandzku, holenderski, holendersku], pl: [polski, polsku]}
