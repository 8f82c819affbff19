# The words around a person's name. There is no list of names.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

cues: [nazywam się, mam na imię, na imię mi, na imię mam, na nazwisko, "{imię|nazwisko} to", mam na nazwisko, "nazwisko:"]
titles: [pan, pani, doktor, dr]
capital_cues: [jestem, mówi, tu, tutaj, z tej strony, to, nazwisko, imię]
weak_cues: [jestem, to, tu]
after: [z tej strony, przy telefonie, się kłania]
spelled: [pisze się, literuję, przeliteruję, czyli]
particles: [de, van, von]

not_names: [ja, ty, on, ona, my, mi, mnie, się, mój, moja, moje, ten, ta, to, tu, tutaj, tej, strony, co, kto, jak, kiedy, gdzie, dlaczego, ile,
  czy, który, jest, jestem, są, był, była, mam, ma, i, a, lub, albo, ale, bo, że, jeśli, w, we, z, ze, na, do, od, o, po, za, przy, dla, nie, tak,
  no, ok, okej, dobrze, jasne, cześć, halo, dzień, dobry, witam, widzenia, dziękuję, dzięki, proszę, poproszę, przepraszam, słucham, imię,
  nazwisko, nazywam, pisze, literuję, przeliteruję, czyli, chcę, chciałbym, chciałabym, potrzebuję, mogę, może, muszę, wiem, rozumiem, mówi, mówię,
  rozmawiać, poczekaj, chwileczkę, powtórz, powtórzyć, anuluj, anulować, stop, zmienić, zapłacić, pomoc, pomocy, konsultant, konsultantem,
  operator, człowiek, ktoś, nikt, nic, nigdy, tylko, też, bardzo, jeszcze, już, źle, błąd, klient, klientem, klientką, konto, karta, numer,
  rachunek, faktura, zamówienie, wizyta, rezerwacja, saldo, problem, moment, teraz, dziś, dzisiaj, jutro, wczoraj, jeden, dwa, trzy, cztery, pięć,
  sześć, siedem, osiem, dziewięć, dziesięć, złotych, wszystko]
