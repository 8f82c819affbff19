# The words around a person's name. There is no list of names.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

cues: [name ist, name lautet, ich heiße, heiße, auf den namen, nachname ist, vorname ist, familienname ist, "name:"]
titles: [herr, herrn, frau, hr., fr., doktor, dr, dr., professor, prof.]
capital_cues: [ich bin, ich bin der, ich bin die, hier ist, hier spricht, hier, name, nachname]
weak_cues: [ich bin, hier]
after: [ist mein name, mein name, am apparat]
after_full: [hier]
spelled: [geschrieben, buchstabiert, ich buchstabiere, das schreibt sich, schreibt sich, also]
particles: [von, van, zu, zur, der, den, de, el, al]

not_names: [ich, du, sie, er, es, wir, mich, mir, mein, meine, meinen, ihr, ihre, ihnen, der, die, das, den, dem, ein, eine, einen, dies, diese,
  was, wer, wie, wo, wann, warum, welche, ist, bin, sind, war, habe, hab, haben, hat, kann, können, will, möchte, hätte, würde, muss, brauche, und,
  oder, aber, wenn, weil, dass, also, in, im, am, an, auf, mit, für, zu, zum, bei, um, aus, nicht, kein, keine, nein, ja, doch, ok, okay, gut,
  genau, hallo, guten, servus, grüß, grüezi, tschüss, wiederhören, danke, dank, bitte, entschuldigung, name, namen, nachname, vorname, heiße,
  lautet, geschrieben, buchstabiert, buchstabiere, schreibt, spricht, sprechen, weiß nicht, verstehe, verstanden, sagen, gesagt, warten,
  wiederholen, abbrechen, stopp, ändern, zahlen, bezahlen, buchen, hilfe, mitarbeiter, berater, mensch, jemand, niemand, nichts, nie, nur, auch,
  sehr, vielleicht, noch, schon, mal, hier, da, falsch, richtig, kunde, kundin, konto, karte, nummer, rechnung, bestellung, termin, reservierung,
  kontostand, problem, frage, moment, augenblick, apparat, jetzt, heute, morgen, gestern, montag, dienstag, mittwoch, donnerstag, samstag, eins,
  zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, euro, alles]
