# Model-written. What the intent classifier and the search of documents know of the language. See the English file.

stop_words: [ja, mi, mnie, mój, moja, moje, mojego, mojej, moim, swój, swoje, swojego, swojej, się, pan, pani, państwo, państwa, was, wam,
  to, ten, ta, tego, jest, są, jestem, mam, macie, w, we, z, ze, na, do, o, za, u, dla, i, a, lub, że, czy, co, jak, jaki, jakie, chcę,
  chciałbym, chciałabym, chciałem, chciałam, potrzebuję, mogę, można, może, proszę, poproszę, "no"]
openers: [witam, cześć, halo, hej, "no", więc, yyy, eee, przepraszam]

# The endings of nouns, adjectives and verbs, without which the forms of a word are alike.
endings: [a, e, i, o, u, y, ie, ia, ii, iu, em, om, ów, owi, ami, ach, iem, iami, iach, ego, emu, ej, ym, im, ych, ich, ymi, imi, iego, iej,
  ać, eć, ić, yć, ąć, am, asz, amy, acie, ają, aj, ajcie, isz, imy, icie, ysz, ycie, esz, emy, ecie, ał, ała, ało, ali, ałem, ałam, aliśmy,
  ił, iła, iło, ili, iłem, iłam, iliśmy, ył, yła, yło, yli, yłem, yłam, ować, uję, ujesz, ujemy, ujecie, uj, ował, owała, owałem, owałam,
  owanie, owania, owany, owana, owane, anie, ania, aniu, enie, enia, eniu, any, ana, ane, ony, ona, one, ono]
synonyms:
  - [zapłacić, płacić, opłacić, wpłacić, spłacić, zapłata, wpłata, płatność, uregulować]
  - [rachunek, rachunku, faktura, fakturze]
  - [anulować, odwołać, zrezygnować, rezygnacja]
  - [zmienić, zmiana, zaktualizować]
  - [zarezerwować, rezerwować, rezerwacja, umówić]
  - [wysłać, wyślij, przysłać, przyślij, przesłać]
  - [zablokować, blokować, blokada, zastrzec]
  - [zepsuty, zepsuł, popsuty, popsuł, uszkodzony, awaria]
  - [technik, serwisant, monter, fachowiec, fachowca]
  - [przeprowadzka, przeprowadzce, przeprowadzam, wyprowadzam]
  - [zadzwonić, dzwonić, oddzwonić]
  - [otwarte, otwarcia, otwieracie, czynne]
  - [karta, karcie]
  - [konto, koncie]
  - [dług, zadłużenie, zaległość]

frames: [jaki jest mój, jaka jest, co to jest, jak mogę, ile jest, gdzie jest, kiedy jest, chcę, chciałbym, potrzebuję, mam, czy mogę,
  czy można, proszę mi powiedzieć, chcę się dowiedzieć]
small_talk:
  - [cześć, dzień dobry, dobry wieczór, witam, jak się masz]
  - [do widzenia, do usłyszenia, miłego dnia]
  - [dziękuję, dzięki, dziękuję bardzo]
  - [tak, dobrze]
  - [nie, nic]
  - [kim jesteś, jak się nazywasz, czy jesteś robotem, ile masz lat]
  - [pomoc, co potrafisz, mam pytanie]
  - [opowiedz dowcip, zaśpiewaj piosenkę]
  - [jaka jest pogoda, czy jutro będzie padać]
  - [która jest godzina, jaki dziś dzień]

question_words: [ja, mi, mnie, mój, moja, moje, się, pan, pani, państwo, to, ten, ta, jest, są, mam, ma, macie, w, we, z, ze, na, do, o, za,
  od, po, przy, dla, i, a, lub, że, jeśli, czy, co, kto, jak, jaki, jaka, jakie, jakaś, jakiś, który, która, które, kiedy, gdzie, ile,
  dlaczego, chcę, wiedzieć, powiedzieć, mogę, można, trzeba, proszę, dziękuję]
