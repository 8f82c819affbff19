# Model-written. Whether a full stop ends a sentence. The lists of all languages are used together. See the English file.

inner: [np, tzn, tj, tzw, m.in, ul, mgr, inż, św, godz, ws, wg]
final: [itd, itp, tys, zł, gr, sp, o.o, br, woj]
openers: [Czy, Proszę, Dziękuję, Jak, Ile, Który, Która, Jeśli, Niestety, Aby, Mam, Nie]
numbers: [jeden, dwa, trzy, cztery, pięć, sześć, siedem, osiem, dziewięć]
