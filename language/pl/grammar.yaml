# Model-written. The small words that give a sentence its shape. See the English file.

fillers: [yyy, eee, aha, ach, och, ok, okej, "no", więc, proszę, proszę pana, proszę pani, przepraszam, dziękuję, dziękuję bardzo, dzięki,
  dzień dobry, cześć, halo, tak, nie, dobrze, dobra, niestety, teraz, właściwie]
courtesies: [to, jest, są, będzie, by było, wszystko, w, we, na, o, dla, do, za, bardzo, świetnie, super, poproszę, myślę, chyba, że,
  jestem, nas, mój, moja, moje, nic, już, więcej, może być, do widzenia]
thanks: [proszę, poproszę, dziękuję, dziękuję bardzo, dzięki]
articles: [mój, moja, moje, mojej, mojego, swój, swoją, swojej, swojego, tę, tej, tego]
common: [chcę, chciałbym, chciałabym, proszę, czy, jest, się, nie, mam, mój, moja, moje, jak, ile, gdzie, kiedy, mogę, dzień, dobry,
  dziękuję, jaki, jakie, w, z]

questions: [czy, co, kiedy, gdzie, kto, jak, jaki, jaka, jakie, który, która, które, ile, dlaczego, czemu, o której, do której, do kiedy,
  w jakich, a propos, przy okazji]
changes_of_mind: [jednak, właściwie, zamiast tego, wolę, nieważne, zapomnij, albo nie]
corrections: [nie, jednak, przepraszam, chwila, ups, to znaczy, znaczy, miało być, chodziło mi o, mówiłem, mówiłam, zmień, proszę zmienić,
  niech będzie, lepiej, raczej]
declines: [żaden, żadna, żadne, żaden z nich, nic, nic więcej, już nic, to wszystko, to już wszystko, to tyle, to by było wszystko]
alternatives: [albo, lub, czy, bądź]
day_parts: [rano, południu, południe, wieczorem, nocy, północy]
roles:
  z: [skad, skąd, wyjazd]
  do: [dokad, dokąd, cel, przyjazd]

joins: [i, a, ale, oraz, także, też, a także, a potem, i jeszcze, poza tym, lecz]
restarts: [chcę tylko, tylko chcę, chciałem tylko, chciałam tylko, czy mogę, ile wynosi, o której]
topics: [bo, ponieważ, w sprawie, na temat, odnośnie, żeby]

negations: [nie, nigdy, ani, nikt]
refusals: [nie chcę, nie chcemy, nie chciałem, nie chciałam, nie potrzebuję, nie zamierzam, nie będę, nie trzeba, proszę nie,
  nie prosiłem o, nie prosiłam o, nie chodzi o, nie dzwonię w sprawie, wolę nie, odmawiam]
helpers: [mogę, możemy, mogłem, mogłam, mógł, mogła, dam rady, daję rady, jestem w stanie, mam z czego, mam jak, mam za co, stać mnie na,
  udało, udaje, został, została, chcę, mi, się, go, jej, już, jeszcze, teraz, żeby]
troubles: [problem, problemy, kłopot, błąd, zapomniałem, zapomniałam, trudności, awaria, zepsuty]
absences: [nie ma, to nie, to nie jest, nie mam żadnego, nie mam żadnej]
faults: [wyciek, wycieku, zapachu, awaria, awarii, problem, problemu, pożar, pożaru, błąd, błędu, wypadek, wypadku, oszustwo, reklamacja]
undoing: [anulować, anuluj, odwołać, zamknąć, zrezygnować, rezygnacja, usunąć, wypowiedzieć, zwrócić, wyłączyć]
reversals: [od, roz, dez]
same_actions:
  - [zapłacić, płacić, płacę, opłacić, wpłacić, spłacić, płatność, uregulować]
  - [zgubić, zgubiona, zagubić, stracić]
  - [ukraść, ukradł, ukradli, ukradziono, skradziona, kradzież]
  - [anulować, odwołać, odwoływać, zrezygnować, rezygnować]
  - [zarezerwować, rezerwować, rezerwacja, umówić, umawiać]
  - [zablokować, blokować, zastrzec, zastrzegać]
  - [zmienić, zmieniać, zmiana, zaktualizować]
  - [przelać, przelewać, przelew, wysłać, wysyłać]
  - [kupić, kupować, zamówić, zamawiać]

inabilities: [nie mogę, nie możemy, nie mogłem, nie mogłam, nie potrafię, nie umiem, nie udaje, nie udało, nie da się, nie jestem w stanie]
subjects: [ja, mój, moja, moje, wczoraj, już, mam, jestem, ktoś, dostałem, dostałam, zapłaciłem, zapłaciłam]
wishes: [chcę, chcemy, chciałbym, chciałabym, chciałem, chciałam, potrzebuję, muszę, proszę, poproszę, czy mogę, czy można]

# What a caller calls a slot of each type, to change it. Here an apostrophe is left out.
type_names:
  date: [data, datę, dzień]
  time: [godzina, godzinę]
  money: [kwota, kwotę]
  name: [nazwisko, imię]
  address: [adres]
  phone: [telefon]
  email: [mail, email]
