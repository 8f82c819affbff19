# What a yes to "Soll ich fortfahren?" may be made of. Accents do not count. See the English file.

"yes": [ja, jawohl, jep, jo, jup]

assent:
  - "{ok|okay|einverstanden|in ordnung|auf jeden fall|selbstverständlich|natürlich|sicher|klar|na klar|gern|gerne|doch|abgemacht|warum nicht|kein problem}"
  - "{genau|richtig|korrekt|exakt|stimmt|stimmen|so ist es}"
  - "{gut|prima|perfekt|super|wunderbar|ausgezeichnet|bestens|toll|gute idee|passt|geht klar}"
  - "{ich|wir} {bestätige|bestätigen|stimme zu|bin einverstanden|bin sicher}"
  - "{bestätigt|bestätigen|weiter|fortfahren|fahren sie fort|nur zu|los}"
  - "{machen sie|tun sie|mach|machen wir} {das|es|so|weiter}"

wishes: ["{das|} {möchte|will|nehme} ich", "ich {möchte|will|nehme} {das|es}", "{buchen|reservieren|bestellen|schicken} {sie|}"]

filler:
  - "{bitte|danke|danke schön|danke sehr|dankeschön|vielen dank}"
  - "{äh|ähm|also|na|ach|oh|und|dann|jetzt|sehr|ganz|völlig|so|mir|für mich|für uns}"
  - "{das|es|alles|der|die|den|dem|ein|eine|einen|am|um|im|klingt|angaben|daten}"
  - "{das|es|alles|angaben|daten} {ist|sind|wäre}"

after_yes: [tschüss, auf wiederhören, das ist alles, "{alles gut|ist gut|ist okay} danke"]
alone: [bitte]
unfinished: [und, also, der, die, den, am, um, äh, ähm]

doubts:
  - "{schon gut|passt schon|gut so|passt so|ja ja|na ja|nun ja}"
  - "{ich|mein|meine|wir|nicht|nein|kein|nie|aber|wenn|falls|oder|nur|erst|zuerst|später|vorher|warten|lassen|behalten|was|wie|wann|wo}"

roles: [von, vom, nach, für, mit, auf, bis, ohne]
excluding: [ohne]
undoing:
  - "{stornieren|storniere|stornierung|absagen|löschen|lösche|entfernen|kündigen|kündige|schließen|beenden|stoppen}"
  - "{sperren|sperre|ändern|ändere|verschieben|verschiebe|umbuchen|ersetzen}"
options: [ja, nein, oder, sonst]
