# Model-written examples of replies to a question, and of questions. X stands for a value, and {a|b|} for a, b or nothing.
# See the English file.

values:
  fitting:
    - "{myślę że|może|chyba|lepiej|powiedzmy|niech będzie|najlepiej|około|tylko|może być} X"
    - "X {mi pasuje|będzie dobrze|jeśli można|byłoby idealnie|mi odpowiada|najpóźniej|mniej więcej|razem|to nie problem|mogę|jestem w domu|mam wolne|nie pracuję}"
    - "{mogę|mam czas|jestem w domu|mam wolne|pasuje mi|nie mam planów|przyjedziemy} X"
    - "{wolę|chcę|chciałbym|poproszę|potrzebuję|czy da się|czy jest coś|proszę zapisać na} X"
    - "{jest nas|będzie nas|stolik dla|to dla} X {osób|osoby|}"
    - "{mój numer to|kod to|tu jest napisane|stan licznika to|urodziłem się|to było|zaczęło się|kupiłam to|mam wizytę|przeprowadzam się|mówiłem} X"
    - "{chcę zapłacić|zapłacę|wpłacam|wyślij|przelej|proszę pobrać|mogę zapłacić|kosztowało} X"
    - "{od X do X|między X a X|od X|przed X|do X|nie wcześniej niż X|zmień na X|chodziło mi o X|X na X|na nazwisko nowak X}"
  unfitting:
    - "{nie mogę|jestem zajęty|jestem zajęta|pracuję|wyjeżdżam|nie ma mnie|jestem na urlopie|nikogo nie będzie|nie chcę|nie pasuje mi|nie dam rady} X"
    - "X {nie mogę|mi nie pasuje|odpada|jestem zajęty|pracuję|nie|mnie nie ma|to za późno|to za dużo|nie dam rady|mam lekarza|jestem w pracy}"
    - "{nie|oprócz|byle nie|tylko nie|każdy dzień poza|mam spotkanie|mam dentystę|mam inne plany} X"
    - "{już dzwoniłem|rozmawiałam z kimś|zadzwonię|dam znać|czy macie zamknięte|jaka będzie pogoda} X"
    - "{daj mi X minuty|X chwilę|mam X pytanie|czekam od X minut|mówiłem to X razy|mam X lat|jeszcze X rzecz}"
names:
  fitting:
    - "{jestem|nazywam się|mam na imię|tu|na nazwisko|} {jan|anna kowalska|nowak|piotr wiśniewski|kasia|małgorzata zielińska|krzysztof wójcik|oleksandr|nguyen|tomasz lewandowski}"
    - "{jestem|} {róża|mazur|król|wilk|lis|mały|biały|pan kamiński|pani dąbrowska|doktor zając}"
  unfitting:
    - "{to|to jest|} {pilne|ważne|nagły wypadek|skomplikowane|prywatne|śmieszne|poufne|skandal|za późno}"
    - "jestem {zły|zajęta|w drodze|wściekły|zmęczona|zdenerwowany|w pracy|chory}"
    - "{spieszę się|wszystko jedno|szybciej|wyciek gazu|brak prądu|reklamacja|faktura|zwrot|anonimowo|nie powiem}"
descriptions:
  fitting:
    - "{proszę opisać problem|co się stało|na czym polega problem|jaki jest powód|jaka jest wiadomość|jakieś uwagi|proszę opowiedzieć}"
    - "{w czym możemy pomóc|dlaczego|proszę krótko wyjaśnić|jakie są objawy|czego dotyczy sprawa|specjalne życzenia|opis|szczegóły}"
    - "{wiadomość|powód|problem}"
  unfitting:
    - "{jaka ulica|jaki jest adres|w jakim mieście|proszę podać miejscowość|jaki produkt|jaka firma|jak się nazywa|jaki model}"
    - "{jaki jest numer sprawy|dla kogo|jaki kolor|dokąd|ulica|miasto|firma|cel}"
facts:
  fitting:
    - "{|to|mieszkam na|mieszkam w|pracuję w|nazywa się} {ulica długa|aleja wolności 12|warszawa|rynek główny|pakiet podstawowy|wodna 3|krakowie|skoda fabia|granatowy|nowak i synowie|paracetamol}"
  unfitting:
    - "{czuć gaz|nie mam prądu|zepsuł się piec|zgubiłem kartę|rachunek jest błędny|chcę zapłacić|potrzebuję pomocy}"
    - "{chcę złożyć reklamację|nic nie działa|ile mam do zapłaty|o której zamykacie|kiedy dotrze|o co chodzi|już mówiłem|to pilne}"
    - "{nie wasza sprawa|to śmieszne|spieszę się|nie pamiętam}"

# A few words said over the agent: those with which a listener only reacts, and those with which a caller wants the floor.
reactions:
  fitting:
    - "{|no|o} {dokładnie|świetnie|super|doskonale|oczywiście|racja|prawda|właśnie|pewnie|w porządku|bardzo dobrze|fajnie|zgadza się|ciekawe|faktycznie|wiadomo}"
    - "{nie ma problemu|nie szkodzi|nie ma sprawy|naprawdę|ojej|o rany|szkoda|całe szczęście|dziękuję bardzo|to miłe|dobrze wiedzieć}"
    - "{brzmi dobrze|ma to sens|no proszę|tak zrobię}"
  unfitting:
    - "{nie|nie dziękuję|nie to|stop|chwila|moment|czekaj|proszę poczekać|przepraszam|halo|konsultant|człowiek|pomoc|powtórz|jeszcze raz}"
    - "{anuluj|wróć|wolniej|do widzenia|nieważne}"
    - "{ale|właściwie to|mam pytanie|co|ile|kiedy|dlaczego|gdzie|który|źle|nie zgadza się|nie rozumiem|nie słyszę|za drogo|to pilne|chcę}"
    - "{potrzebuję|może}"
    - "{moje saldo|faktura|zapłacić|wizyta|reklamacja|jutro|dzisiaj|poniedziałek|dwa|dwadzieścia złotych|pierwszy|ten drugi|później|duży}"
    - "{kartą|warszawa}"
