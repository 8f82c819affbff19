# Model-written. What the intent classifier and the search of documents know of the language. See the English file.

stop_words: [der, die, das, den, dem, des, ein, eine, einen, einem, einer, ich, mir, mich, mein, meine, meinen, meinem, meiner, wir, uns,
  sie, ihr, ihre, ihnen, du, es, ist, bin, sind, habe, hab, hat, haben, zu, zum, zur, von, für, mit, in, im, am, bei, und, oder, was, wie,
  möchte, will, wollte, würde, hätte, gern, gerne, brauche, kann, können, mal, bitte, hallo]
openers: [hallo, äh, ähm, also, ja, moin, servus, entschuldigung]
contractions: {hab: habe, gibts: gibt es, gehts: geht es, nen: einen}
synonyms:
  - [zahlen, bezahlen, bezahlt, gezahlt, zahlung, begleichen]
  - [stornieren, storniert, stornierung, absagen]
  - [kündigen, kündigung, gekündigt]
  - [ändern, änderung, geändert, aktualisieren]
  - [buchen, buchung, reservieren, reservierung]
  - [senden, schicken, zusenden, zuschicken]
  - [verlieren, verloren, verlust]
  - [gestohlen, geklaut, diebstahl]
  - [sperren, gesperrt, sperrung]
  - [kaputt, defekt, ausgefallen]
  - [reparieren, reparatur]
  - [techniker, monteur, handwerker]
  - [adresse, anschrift]
  - [umziehen, umzug, umgezogen, umzuziehen]
  - [öffnen, geöffnet, offen]
  - [überweisen, überweisung, überwiesen]
  - [passwort, kennwort]

frames: [was ist mein, was ist das, wie kann ich, wie viel, wo ist der, wann ist die, ich möchte ein, ich will, ich habe eine, können sie,
  sagen sie mir, ich würde gerne, ich möchte wissen, ich brauche einen]
small_talk:
  - [hallo, guten tag, guten morgen, wie geht es dir]
  - [tschüss, auf wiedersehen, bis später]
  - [danke, vielen dank]
  - [ja, okay]
  - [nein, nichts]
  - [wer bist du, wie heißt du, bist du ein roboter, wie alt bist du]
  - [hilfe, was kannst du, ich habe eine frage]
  - [erzähl mir einen witz, sing ein lied]
  - [wie ist das wetter, regnet es morgen]
  - [wie spät ist es, welcher tag ist heute]

question_words: [der, die, das, den, dem, des, ein, eine, einen, einem, einer, ich, mir, mich, mein, meine, meinen, man, sie, ihr, ihre, es,
  ist, sind, hat, haben, gibt, zu, von, für, mit, bei, in, im, am, und, oder, wenn, was, wie, wer, wann, wo, warum, welche, welcher,
  welches, viel, kann, können, soll, muss, möchte, wissen, sagen, etwas, bitte, hallo, danke]
