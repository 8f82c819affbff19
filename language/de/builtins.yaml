# Model-written examples of what callers say to any agent. {a|b|} stands for a, b or nothing.
intents:
  repeat:
    - "{wiederholen|wiederholen sie|wiederholen sie das|wiederholen das|das wiederholen|noch mal|nochmal|noch einmal|wie|was|was haben sie gesagt|sagen sie das noch einmal}"
    - "{ich habe sie|das habe ich} nicht {verstanden|gehört}"
  slower:
    - "{langsamer|etwas langsamer|sprechen sie langsamer|langsamer sprechen|nicht so schnell|sie sprechen zu schnell|zu schnell}"
  cancel:
    - "{abbrechen|vergessen sie es|vergiss es|egal|lassen sie es|stopp|ich habe es mir anders überlegt|doch nicht|ich will nicht mehr|hat sich erledigt}"
  start_over:
    - "{von vorne|von vorn|neu} {|anfangen|beginnen}"
    - "{noch mal von vorne|neuanfangen|neubeginnen|hauptmenü|zurück zum hauptmenü|zurück zum anfang}"
  go_back:
    - "{zurück|einen schritt zurück|gehen sie zurück|vorherige frage|zurück zur letzten frage|ich habe mich vertan|meine letzte antwort ändern}"
  person:
    - "{|ein|einen|einem|einer} {mitarbeiter|mensch|berater|menschen|kundendienst|kundenservice|person|jemandem}"
    - "{mit|ich möchte mit|ich will mit} {einem menschen|einem mitarbeiter|einem berater|einer person|jemandem|einer mitarbeiterin|einem echten menschen} {sprechen|reden|}"
    - "{verbinden sie mich mit|verbinde mich mit|geben sie mir} {einem mitarbeiter|einem menschen|einen berater|jemandem}"
    - "{ich will nicht mit einer maschine reden|stellen sie mich durch|einen mitarbeiter sprechen}"
  wait:
    - "{moment|einen moment|moment mal|augenblick|einen augenblick|warten sie|warte|eine sekunde|geben sie mir zwei minuten|ich schaue nach|ich suche noch|lassen sie mich nachsehen}"
  ready:
    - "{ich habe es|hab es|hab's|gefunden|hier ist es|ich bin bereit|bin wieder da|weiter|es kann weitergehen|fertig}"
  greeting:
    - "{hallo|guten tag|guten morgen|guten abend|grüß gott|servus|moin|sind sie noch da|ist da jemand|hören sie mich}"
  language:
    - "{|auf|sprechen sie|weiter auf} {englisch|spanisch|französisch|deutsch}"
  why:
    - "{warum|wieso|wozu|warum brauchen sie das|wozu brauchen sie das|wofür ist das|warum fragen sie|warum wollen sie das wissen|muss das sein}"
  dont_know:
    - "{ich weiß nicht|weiß ich nicht|ich weiß es nicht|keine ahnung|habe ich nicht|das habe ich nicht|ich finde es nicht|habe ich vergessen|wo finde ich das|wo steht das|ich habe es nicht zur hand}"
  ask_first:
    - "{ich habe eine frage|eine frage vorher|darf ich etwas fragen|kann ich zuerst etwas fragen|kurze frage}"
  robot:
    - "{sind sie|bist du|ist das} {ein roboter|ein mensch|eine maschine|ein bot|ein computer|ein echter mensch}"
    - "spreche ich mit {einem roboter|einem menschen|einer maschine}"

other:
  - "{bestellung abbrechen|meinen termin stornieren|bestellung wiederholen|das internet ist langsam|ich will mein geld zurück|rufen sie mich zurück|eine neue karte|wann fängt es an}"
  - "{ich will nicht mit einem mitarbeiter sprechen|ich brauche keinen berater|ich habe schon mit jemandem gesprochen|ein tisch für eine person|zwei personen|jemand hat meine karte gestohlen}"
  - "{wie lange muss ich warten|ist meine bestellung fertig|ich habe ein problem|warum ist meine rechnung so hoch|ich finde meine karte nicht|ich habe keinen strom|wo ist mein paket}"
  - "{ich habe eine frage zur rechnung|hallo ich möchte bezahlen|ja|nein|okay|danke|tschüss|morgen|wie heißt du|wie spät ist es|was heißt das auf englisch|mit karte zahlen}"

leads: ["{können sie|könnten sie|kannst du|kann ich|können wir|ich möchte|ich will|ich brauche}"]

reaching: ["{mich|ich|möchte|will|bitte|gerne} mit", "mit {einem|einer}"]

languages: {en: [englisch], es: [spanisch], fr: [französisch], de: [deutsch]}
