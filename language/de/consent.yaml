# Model-written. What a yes to a confirmation may be made of. An answer with any other word is asked for again.
# {a|b|} stands for a, b or nothing. See the English file.

contractions: {zwei: "2", drei: "3", vier: "4", funf: "5", sechs: "6", sieben: "7", acht: "8", neun: "9", zehn: "10", s: es}

"yes": [ja, jawohl, jawoll, jep, jo, jup, joa]
abroad: [ja, jawohl]
rebuttals: [doch]

assent:
  - "{ok|okay|einverstanden|in ordnung|geht in ordnung|auf jeden fall|unbedingt|absolut|definitiv|selbstverständlich|natürlich|sicher}"
  - "{sicherlich|freilich|klar|na klar|aber ja|aber sicher|aber gerne|aber natürlich|gern|gerne|abgemacht|warum nicht|kein problem}"
  - "{meinetwegen|von mir aus|mhm}"
  - "{genau|richtig|korrekt|exakt|stimmt|stimmt so|stimmen|angaben stimmen|daten stimmen|so ist es|das bin ich|das ist es|trifft zu|richtig verstanden}"
  - "{gut|prima|perfekt|super|wunderbar|ausgezeichnet|hervorragend|bestens|toll|klasse|spitze|top|ideal|gute idee|passt|passen}"
  - "{geht klar|das geht|hört sich gut an|ist mir recht}"
  - "{ich|wir|hiermit} {bestätige|bestätigen|stimme zu|stimmen zu|akzeptiere|bin einverstanden|sind einverstanden|bin damit einverstanden|bin sicher|bin mir sicher}"
  - "{bestätigt|bestätige|bestätige ich|bestätigen|weiter|fortfahren|fahren sie fort|nur zu|los|los geht's|sie können fortfahren}"
  - "ich habe ja gesagt"
  - "{machen sie|tun sie|mach|machen wir|so machen wir} {das|es|so|weiter|ruhig|bitte}"
  - "{können sie|können wir|kann man} {so|gerne|} machen"

wishes:
  - "{das|den|die|} {möchte|will|nehme|nehmen|wollte} {ich|wir}"
  - "ich {möchte|will|nehme} {das|es|ihn|sie}"

orders:
  - "{buchen|reservieren|bestellen|schicken|senden|überweisen|abbuchen|bezahlen|zahlen|eintragen|ausführen}"

filler:
  - "{bitte|bitte schön|danke|danke schön|danke sehr|danke ihnen|dankeschön|vielen dank|besten dank|herzlichen dank|sehr nett}"
  - "{äh|ähm|also|na|ach|ah|oh|und|dann|jetzt|sehr|ganz|völlig|so|soweit|mir|uns|für mich|für uns|sie|sie können|können sie|ihn}"
  - "{das|es|alles|der|die|den|dem|ein|eine|einen|am|um|im|klingt|ist|sind}"
  - "{das|es|alles|angaben|daten} {ist|sind|wäre}"

after_yes: [ich möchte, ich will, tschüss, auf wiederhören, schönen tag, das ist alles, das war's, "{alles gut|ist gut|ist okay|passt schon} {danke|}",
  "{gut|passt} so"]
alone: [bitte]
unfinished: [und, also, der, die, den, am, um, äh, ähm, ein, eine, ist]

doubts:
  - "{schon gut|ist schon gut|na ja|naja|nun ja|jein|ach ja|ach so|ja schon|ja und|gute nacht}"
  - "{ist|sind|wäre|stimmt|geht|passt} {das|es|die|der|alles so}"
  - "{ich|mein|meine|wir|nicht|nein|nee|kein|keine|nie|aber|wenn|falls|oder|nur|erst|zuerst|später|vorher|vielleicht|eigentlich|warten}"
  - "{lassen|behalten|was|wie|wann|wo}"

roles: [von, vom, nach, für, mit, auf, bis, ohne]
excluding: [ohne]
undoing:
  - "{stornier|lösch|entfern|kündig|schließ|beend|stopp|sperr|verschieb|umbuch|ersetz|absag|deaktivier|widerruf}{en|e}"
  - "{stornierung|kündigung|ändern|ändere}"
options: [ja, nein, oder, sonst]
