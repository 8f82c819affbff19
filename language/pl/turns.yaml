# Model-written. Whether a caller has finished, and whether one who speaks over the agent wants to. See the English file.

fillers: [yyy, yy, eee, ee, em]
hesitations: [yyy, yy, eee, ee]
backchannels: [tak, "no", no tak, no dobrze, no dobra, no właśnie, aha, mhm, yhm, ok, okej, okay, dobrze, dobra, jasne, rozumiem,
  oczywiście, dokładnie, racja, zgadza się, w porządku, dziękuję, dzięki, super, świetnie, pewnie]
objections: [stop, chwila, moment, czekaj, ale, źle, przepraszam, halo, anuluj, konsultant, powtórz, widzenia]

dangling: [i, a, oraz, albo, lub, ale, bo, ponieważ, że, żeby, aby, jeśli, jeżeli, czy, w, we, z, ze, na, do, od, o, po, za, przy, przez,
  dla, bez, między, u, małpa, myślnik]
loose: [mój, moja, mojego, mojej, moim, swój, swoją, chciałbym, chciałabym, chciałem, chciałam, potrzebuję, muszę, więc, czyli, znaczy,
  który, która, jakiś, około]
loose_pairs: [ja chcę, numer to, nazwisko to, adres to, kod to, to jest, nazywam się, czy mogę, czy można]
final_pairs: [nie potrzebuję, nie muszę, tego potrzebuję, to znaczy, nie mój, nie moja, ile wynosi]

invitations: [jeszcze, coś, czymś, pomóc]
question_words: [co, czym, czego, kto, kogo, jaki, jaka, jakie, jaką, jakiej, który, która, które, którą, której, którego, gdzie, dokąd,
  kiedy, jak, ile, dlaczego]

greetings: [dzień, dobry, witam, cześć, halo]
introductions: [nazywam się, z tej strony, mówi]
digits: [zero, jeden, dwa, trzy, cztery, pięć, sześć, siedem, osiem, dziewięć]
number_leads: [to, numer, kod]
