# Model-written. The small words that give a sentence its shape. See the English file.

fillers: [äh, ähm, ah, ach, oh, ok, okay, also, na, bitte, danke, danke schön, vielen dank, hallo, ja, nein, entschuldigung, sorry, leider,
  jetzt, mal, einfach]
courtesies: [das, ist, es, wäre, wären, war, wars, am, um, im, für, den, der, die, ein, eine, gut, sehr, alles, richtig, genau, gerne, ich,
  bin, denke, glaube, wir, sind, mein, meine, vielen, dank, schön, sonst, nichts, tschüss, auf wiederhören]
thanks: [bitte, danke, danke schön, vielen dank]
articles: [der, die, das, den, dem, ein, eine, einen, einem, mein, meine, meinen, meinem, meiner, unser, unsere, diese, diesen]
common: [der, die, das, ich, mein, meine, meinen, ist, und, wie, wo, wann, möchte, kann, bitte, für, mit, ein, eine, einen, hallo, habe,
  nicht, sie, danke, guten]

questions: [was, wann, wo, wer, wie, welche, welcher, welches, warum, wieso, weshalb, bis wann, gibt es, haben sie, sind sie, ist das,
  ist es, kostet, können sie mir sagen, übrigens]
changes_of_mind: [lieber, eigentlich, stattdessen, doch lieber, vergessen sie, vergiss]
corrections: [nein, nee, nicht, lieber, doch, moment, entschuldigung, ups, ich meine, ich meinte, ich sagte, machen sie, ändern sie, besser,
  korrektur]
declines: [keins, keiner, keine, keinen, keins von beiden, weder noch, nichts, nichts weiter, sonst nichts, das ist alles, das wars,
  das war alles, das wäre alles, das war es]
alternatives: [oder]
day_parts: [morgens, früh, vormittags, mittags, nachmittags, abends, nachts, vormittag, nachmittag, abend, mitternacht]
roles:
  von: [von, abfahrt, herkunft]
  nach: [nach, ziel, ankunft]
  bis: [bis]

joins: [und, aber, außerdem, dann, danach, sondern, und auch, und dann, sowie, deshalb]
restarts: [ich möchte nur, ich will nur, ich wollte nur, ich brauche nur, können sie, wie hoch ist, wann haben sie]
topics: [weil, wegen, über, während, bezüglich, denn]

negations: [nicht, kein, keine, keinen, nie, niemals, niemand, bereits]
after_verbs: [nicht, nie, niemals]
refusals: [will nicht, möchte nicht, wollte nicht, werde nicht, will kein, will keine, will keinen, möchte kein, möchte keine,
  möchte keinen, brauche kein, brauche keine, brauche keinen, bitte nicht, bitte kein, bitte keine, bitte keinen, nicht wegen, lieber nicht]
helpers: [mehr, zu, noch, mich, mir, ganz, sofort, jetzt, gleich, rechtzeitig, geld zum, in der lage]
troubles: [problem, probleme, fehler, vergessen, schwierigkeiten, störung, fehlgeschlagen, kaputt, defekt]
absences: [kein, keine, keinen]
faults: [leck, gasleck, geruch, gasgeruch, notfall, störung, problem, brand, feuer, ausfall, stromausfall, fehler, unfall, schaden, betrug,
  beschwerde]
undoing: [kündigen, stornieren, schließen, löschen, beenden, absagen, abbestellen, widerrufen, zurückgeben]
reversals: [ent, de]
same_actions:
  - [zahlen, bezahlen, bezahlt, gezahlt, zahlung, begleichen, beglichen]
  - [verlieren, verloren, verlegt, verlust]
  - [stehlen, gestohlen, geklaut, diebstahl]
  - [kündigen, gekündigt, kündigung, stornieren, storniert, absagen, beenden]
  - [buchen, gebucht, reservieren, vereinbaren]
  - [sperren, gesperrt, blockieren]
  - [ändern, geändert, aktualisieren]
  - [überweisen, überwiesen, überweisung, senden, schicken]
  - [kaufen, gekauft, bestellen, bestellt]

# Other words may come between these and their "nicht".
inabilities: [kann, konnte, finde, schaffe, komme nicht]
subjects: [ich, mein, meine, wir, gestern, es, das, der, die, jemand, mir, letzte]
wishes: [möchte, möchten, will, wollte, würde, hätte, brauche, muss, bitte, kann ich, können sie]

# What a caller calls a slot of each type, to change it. Here an apostrophe is left out.
type_names:
  date: [datum, tag]
  time: [uhrzeit, zeit]
  money: [betrag, summe]
  name: [name, namen]
  address: [adresse, anschrift]
  phone: [telefonnummer]
  email: [mail]
