# Model-written. What a yes to a confirmation may be made of. An answer with any other word is asked for again.
# {a|b|} stands for a, b or nothing. See the English file.

contractions: {dwa: "2", dwie: "2", trzy: "3", cztery: "4", piec: "5", szesc: "6", siedem: "7", osiem: "8", dziewiec: "9", dziesiec: "10"}

"yes": [tak, taak, tak jest, owszem]
abroad: [tak, zgadza się]

assent:
  - "{ok|okej|okay|oki|dobrze|dobra|zgoda|w porządku|oczywiście|oczywiście że tak|jasne|jasne że tak|pewnie|pewnie że tak|naturalnie}"
  - "{jak najbardziej|zdecydowanie|na pewno|z pewnością|koniecznie|chętnie|z chęcią|z przyjemnością|czemu nie|spoko|mhm|yhm|załatwione}"
  - "mówię że tak"
  - "{zgadza się|się zgadza|zgadzają się|dane się zgadzają|dokładnie|właśnie tak|racja|prawda|poprawnie|poprawne|prawidłowo|prawidłowe}"
  - "{to ja|nie ma problemu|bez problemu|nie ma sprawy|wszystko gra}"
  - "{świetnie|super|doskonale|idealnie|znakomicie|wspaniale|ekstra|fajnie|dobry pomysł|może być|niech będzie|niech tak będzie}"
  - "{mi|nam|} {pasuje|odpowiada} {mi|nam|}"
  - "{potwierdzam|potwierdzamy|zgadzam się|zgadzamy się|akceptuję|zatwierdzam|wyrażam zgodę|jestem pewien|jestem pewny|jestem pewna}"
  - "{potwierdź|potwierdzić|zatwierdź|zatwierdzić|kontynuuj|kontynuować|dalej|dawaj|śmiało|zrób|zrobić|zróbmy|robimy|poproszę}"
  - "{bardzo proszę|proszę bardzo}"

wishes:
  - "{biorę|bierzemy|o to chodzi|o to mi chodzi|tego chcę}"

orders:
  - "{zarezerwuj|zarezerwować|rezerwuję|zamów|zamówić|zamawiam|wyślij|wysłać|zapłać|zapłacić|płacę|pobierz|pobrać|przelej|przelać|umów}"
  - "{umówić|zapisz|zapisać}"

filler:
  # "No" only leads in, as in "no tak" and "no dobrze". It is neither a yes nor a no.
  - "{no|proszę|dziękuję|dzięki|dziękuję bardzo|wielkie dzięki|proszę pana|proszę pani|można}"
  - "{yyy|eee|ach|och|aha|więc|i|teraz|bardzo|całkowicie|właśnie|w takim razie}"
  - "{to|ten|ta|te|tę|go|ją|je|wszystko|wszystkie|jest|są|będzie|byłoby|brzmi|wygląda}"
  - "dla {mnie|nas}"
  - "{dane|informacje} są"

after_yes: [chcę, chcemy, do widzenia, miłego dnia, to wszystko]
alone: [chcę, proszę]
unfinished: ["no", i, więc, to, ten, yyy, eee]

doubts:
  # "Pewnie" is "sure", but "pewnie tak" is "probably".
  - "{pewnie tak|tak jest dobrze|jest dobrze jak jest|no no|tak sobie|i tak|tak jasne jasne|akurat}"
  - "{ja|mi|mnie|mój|moja|my|nie|nigdy|ale|jednak|chyba|raczej|może|jeśli|jeżeli|czy|albo|lub|tylko|oprócz|najpierw|później|potem}"
  - "{zaraz|chwila|zostaw|co|ile|kiedy|jak|gdzie}"

roles: [z, ze, od, do, na, w, we, o, dla, bez]
excluding: [bez]
undoing:
  - "{anuluj|anulować|anuluję|anulowanie|odwołaj|odwołać|odwołuję|usuń|usunąć|usuwam|skasuj|skasować|zamknij|zamknąć|zamykam}"
  - "{zrezygnować|rezygnuję|rezygnacja|wypowiedzieć|rozwiązać|zablokuj|zablokować|blokuję|zastrzec|zastrzeż|zawiesić|wyłącz|wyłączyć}"
  - "{zmień|zmienić|zmieniam|przełóż|przełożyć|przenieś|przenieść|zwrócić}"
options: [tak, nie, albo, lub]
