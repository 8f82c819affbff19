# Model-written examples of what callers say to any agent. {a|b|} stands for a, b or nothing. See the English file.

intents:
  repeat:
    - "{|das|die frage} {|noch mal|noch einmal|bitte} wiederholen"
    - "{wiederholen sie|wiederhole|wiederhol} {|das|die frage|das bitte}"
    - "{noch mal|nochmal|noch einmal|wie|wie bitte|was|hä|entschuldigung|was haben sie gesagt|was war das|wie war das|wie war die frage}"
    - "{sagen sie das noch einmal|das noch mal sagen|die verbindung war weg|ich höre sie schlecht}"
    - "{ich habe sie|das habe ich|ich habe das|hab ich|ich habe} {nicht|akustisch nicht|nicht ganz} {verstanden|gehört|mitbekommen}"
  slower:
    - "{|etwas|ein bisschen|bitte} langsamer {|sprechen|reden}"
    - "{sprechen sie|reden sie|sprich|noch mal} {langsamer|nicht so schnell|bitte langsamer}"
    - "{langsam|nicht so schnell|sie sprechen zu schnell|das geht mir zu schnell|zu schnell|ich komme nicht mit}"
  cancel:
    - "{|das|alles|vorgang} abbrechen"
    - "{abbruch|brechen sie ab|vergessen sie es|vergessen sie's|vergiss es|egal|lassen sie es|lassen wir das|lass es|stopp|aufhören}"
    - "{ich habe es mir anders überlegt|doch nicht|ich will nicht mehr|hat sich erledigt|ich mache das ein andermal}"
    - "ich möchte nicht weitermachen"
  start_over:
    - "{|noch mal|nochmal|ganz} {von vorne|von vorn} {|anfangen|beginnen}"
    - "{neu anfangen|neu beginnen|neustart|fangen wir noch mal an|alles noch mal von anfang an|hauptmenü|zum hauptmenü}"
    - "{zurück zum hauptmenü|zurück zum anfang}"
  go_back:
    - "{zurück|zurückgehen|einen schritt zurück|gehen sie zurück|rückgängig|vorherige frage|zurück zur letzten frage|zur vorigen frage}"
    - "{ich habe mich vertan|ich habe mich versprochen|ich habe einen fehler gemacht|meine letzte antwort ändern|das eben war falsch}"
  person:
    - "{|ein|einen|einem|eine|einer|dem|den} {mitarbeiter|mitarbeiterin|mensch|menschen|berater|beraterin|kundenberater|kundendienst|kundenservice|person|agent|agenten|sachbearbeiter|vorgesetzten}"
    - "{jemand|jemanden|jemandem|echter mensch|einem echten menschen|einen echten menschen|einer echten person|echte person|ihrem chef}"
    - "{mit|ich möchte mit|ich will mit} {einem menschen|einem mitarbeiter|einem berater|einer person|jemandem|einer mitarbeiterin|einem echten menschen} {sprechen|reden|}"
    - "{verbinden sie mich mit|verbinde mich mit|geben sie mir} {einem mitarbeiter|einem menschen|einen berater|jemandem|dem kundenservice}"
    - "{ich will nicht mit einer maschine reden|ich habe genug von dem roboter|stellen sie mich durch|verbinden sie mich|mich verbinden}"
    - "{mich weiterleiten|einen mitarbeiter sprechen}"
  wait:
    - "{|einen|einen kleinen|kleinen|warten sie einen|nur einen} {moment|augenblick}"
    - "{moment mal|warten sie|warten sie mal|warten sie kurz|warte|sekunde|eine sekunde|eine minute|bleiben sie dran|noch nicht}"
    - "{bin gleich wieder da|geben sie mir zwei minuten|ich schaue nach|ich schau mal|ich suche noch|ich muss kurz nachsehen|ich hole es}"
    - "{moment ich suche es|ich hole meine brille}"
    - "lassen sie mich {nachsehen|kurz schauen|überlegen|die rechnung holen}"
  ready:
    - "{ich habe es|ich hab's|hab es|hab's|jetzt habe ich es|gefunden|hab es gefunden|hier ist es|ich bin bereit|ich bin so weit}"
    - "{bin wieder da|da bin ich wieder|weiter|es kann weitergehen|fertig|wo waren wir|danke fürs warten}"
  greeting:
    - "{|hallo|schönen} {guten tag|guten morgen|guten abend}"
    - "{hallo|grüß gott|grüezi|servus|moin|sind sie noch da|ist da jemand|hören sie mich|wie geht es ihnen}"
  language:
    - "{|auf|sprechen sie|sprichst du|weiter auf|lieber auf|wechseln zu|ich spreche nur} {englisch|spanisch|französisch|deutsch}"
    - "{englisch|deutsch} {sprechen|reden}"
  why:
    - "{warum|wieso|wozu|wofür|weshalb} {|denn|das|brauchen sie das|fragen sie|wollen sie das wissen|brauchen sie meine nummer|wollen sie meine adresse}"
    - "{wofür ist das|muss das sein|ist das nötig|muss ich das angeben|was machen sie damit|was hat das damit zu tun}"
  dont_know:
    - "{ich weiß nicht|weiß nicht|weiß ich nicht|das weiß ich nicht|ich weiß es nicht|ich weiß es nicht mehr|keine ahnung}"
    - "{ich bin nicht sicher|kann ich nicht sagen|ich erinnere mich nicht|fällt mir nicht ein|das möchte ich nicht sagen}"
    - "{|das|die} {habe|hab} ich {nicht|vergessen|nicht zur hand|nicht dabei|gerade nicht da}"
    - "{ich finde es nicht|ich habe es nicht zur hand|ich kenne meine nummer nicht|wo finde ich das|wo finde ich die|wo steht das}"
    - "{wo steht die|welche nummer meinen sie}"
  ask_first:
    - "{ich habe|ich hätte} {|noch|vorher|erst} eine frage"
    - "{eine frage|eine frage vorher|darf ich etwas fragen|kann ich zuerst etwas fragen|kurze frage|vorher möchte ich etwas wissen}"
  robot:
    - "{sind sie|bist du|ist das} {ein roboter|ein mensch|eine maschine|ein bot|ein computer|ein echter mensch|eine ki|echt|eine echte person}"
    - "{spreche|rede} ich {|hier} mit {einem roboter|einem menschen|einer maschine|einem computer|einem echten menschen}"
    - "mit wem spreche ich"
  thanks:
    - "{|okay|gut|super|prima} {danke|danke schön|vielen dank|danke sehr|besten dank|herzlichen dank}"
    - "{danke|vielen dank} für {ihre hilfe|die auskunft|die information}"
    - "{sie haben mir sehr geholfen|das ist sehr nett}"
  goodbye:
    - "{|danke|okay} {tschüss|auf wiedersehen|auf wiederhören|bis dann|bis bald|schönen tag noch}"
    - "{das ist alles|das war's|das wäre alles|sonst nichts|mehr brauche ich nicht} {|danke}"

other:
  - "{bestellung|meinen termin|mein abo|die zahlung|den wecker|alle erinnerungen|meinen vertrag} {abbrechen|stornieren|stoppen|löschen}"
  - "{bestellung wiederholen|spiel das lied noch mal|schicken sie es noch einmal|das internet ist langsam|sprechen sie lauter}"
  - "{ich will mein geld zurück|rufen sie mich zurück|wann ist der strom zurück|eine neue karte|wann fängt es an}"
  - "{den router neu starten|die vorherige rechnung|ich habe falsch überwiesen}"
  - "{ich will nicht mit einem mitarbeiter sprechen|ich brauche keinen berater|verbinden sie mich nicht}"
  - "{ich habe schon mit jemandem gesprochen|der mitarbeiter hat gesagt ich soll anrufen|ein tisch für eine person|zwei personen}"
  - "{jemand hat meine karte gestohlen|schicken sie jemanden zur reparatur|eine person hinzufügen|ich brauche einen arzt}"
  - "{ruf meine mutter an|öffnungszeiten vom kundenservice}"
  - "{wie lange muss ich warten|ich warte seit zwei wochen|stell einen timer auf zwei minuten|lassen sie mich meinen kontostand sehen}"
  - "{ist meine bestellung fertig|ich habe meine karte gefunden|ich habe ein problem|ich suche ein hotel|ich ziehe um}"
  - "warum {ist meine rechnung so hoch|wurde das abgebucht|ist mein konto gesperrt|ist es nicht angekommen|muss ich gebühren zahlen}"
  - "{ich finde meine karte nicht|ich habe keinen strom|ich habe kein warmes wasser|wo ist mein paket}"
  - "{ich weiß nicht wie ich bezahlen soll|ich habe mein passwort vergessen|ich verstehe meine rechnung nicht}"
  - "wo finde ich eine filiale"
  - "{ich habe eine frage zur rechnung|hallo ich möchte bezahlen|ja|nein|okay|hilfe|morgen|der zweite}"
  - "{der letzte|etwas später|hauptstraße|wie heißt du|wie spät ist es|wie ist das wetter|haben sie geöffnet}"
  - "{was heißt das auf englisch|ein deutsches auto|mit karte zahlen}"
  - "{danke aber das stimmt nicht|danke und was ist mit meiner rechnung|das ist alles falsch}"

leads:
  - "{können sie|könnten sie|würden sie|kannst du|kann ich|könnte ich|können wir|ich möchte|ich will|ich brauche|ich würde|ich hätte} {|bitte|gern|gerne}"

people: [mitarbeiter, mitarbeiterin, mensch, menschen, berater, beraterin, kundenberater, kundendienst, kundenservice, person, agent,
  agenten, sachbearbeiter, vorgesetzten, jemand, jemanden, jemandem, chef, maschine, roboter, durch, verbinden, weiterleiten]

reaching:
  - "{mich|mich bitte} {mit|zu|an}"
  - "X {sprechen|reden|verbinden|verbunden werden|telefonieren}"
  - "geben sie mir {|bitte|einfach|sofort}"

languages: {en: [englisch], es: [spanisch], fr: [französisch], de: [deutsch], it: [italienisch], pt: [portugiesisch], nl: [niederländisch,
  holländisch], pl: [polnisch]}
