# Model-written examples of replies to a question, and of questions. X stands for a value, and {a|b|} for a, b or nothing.
# See the English file.

values:
  fitting:
    - "{ich denke|vielleicht|lieber|am liebsten|sagen wir|nehmen wir|wie wäre es mit|ungefähr|nur|am besten|gerne} X"
    - "X {passt mir|ist gut|wenn möglich|wäre perfekt|geht|kann ich|habe ich zeit|bin ich zu hause|spätestens|insgesamt|ist kein problem|habe ich frei|habe ich nichts vor}"
    - "{ich kann|ich habe zeit|ich möchte|ich hätte gern|ich brauche|geht es|haben sie etwas|wir kommen|warum nicht} X"
    - "{wir sind|einen tisch für|es ist für} X {personen|erwachsene|}"
    - "{meine nummer ist|der code lautet|da steht|der zählerstand ist|geboren am|das war|es begann|mein termin ist|ich sagte} X"
    - "{ich möchte X bezahlen|ich zahle X|überweisen sie X|buchen sie X ab|ich kann X zahlen|es hat X gekostet|ich ziehe X um}"
    - "{ich habe X zeit|ich bin X zu hause}"
    - "{von X bis X|zwischen X und X|ab X|vor X|bis X|nicht vor X|ändern sie es auf X|ich meinte X|X für X|auf den namen anna X}"
  unfitting:
    - "{ich kann nicht|nicht|außer|nur nicht|bloß nicht|jeden tag außer|ich arbeite|auf keinen fall} X"
    - "X {kann ich nicht|passt nicht|geht nicht|bin ich beschäftigt|muss ich arbeiten|bin ich nicht da|ist schlecht|habe ich keine zeit|bin ich im urlaub|ist zu spät|ist zu viel|bin ich unterwegs|ist niemand da|habe ich einen arzttermin|nicht}"
    - "ich {bin X beschäftigt|kann X nicht|bin X nicht da|bin X im urlaub|habe X keine zeit|muss X arbeiten|habe X schon angerufen|rufe X wieder an|habe X eine besprechung}"
    - "{geben sie mir X minuten|X moment|ich habe X frage|ich warte seit X minuten|das habe ich X mal gesagt|ich bin X jahre alt}"
    - "{wie wird das wetter X|haben sie X geschlossen}"
names:
  fitting:
    - "{ich bin|ich heiße|hier ist|mein name ist|auf den namen|} {hans|anna müller|schmidt|petra weber|jonas|mehmet yilmaz|kowalski|karl-heinz becker|nguyen|sabine hofmann}"
    - "{ich bin|} {koch|klein|schwarz|braun|lang|jung|ernst|könig|sommer|herr fischer|frau von bergen|doktor wolf}"
  unfitting:
    - "{es ist|das ist|} {dringend|wichtig|ein notfall|kompliziert|privat|lächerlich|vertraulich|eine frechheit|zu spät}"
    - "ich bin {sauer|beschäftigt|unterwegs|verärgert|müde|verwirrt|in eile|genervt}"
    - "{ich habe es eilig|egal|beeilung|gasgeruch|stromausfall|beschwerde|rechnung|erstattung|anonym|sag ich nicht}"
descriptions:
  fitting:
    - "{beschreiben sie das problem|was ist passiert|was ist das problem|was ist der grund|wie lautet ihre nachricht|anmerkungen}"
    - "{worum geht es|wie können wir helfen|warum|was ist ihr anliegen|schildern sie kurz|welche beschwerden haben sie|besondere wünsche}"
    - "{beschreibung|nachricht|grund|problem}"
  unfitting:
    - "{welche straße|wie lautet ihre adresse|in welcher stadt|wo wohnen sie|welches produkt|welche firma|wie ist der name}"
    - "{welches modell|wie lautet das aktenzeichen|für wen ist es|welche farbe|wohin reisen sie|straße|stadt|firma|ziel}"
facts:
  fitting:
    - "{|das ist|ich wohne in der|in|ich arbeite bei|es heißt} {hauptstraße|bahnhofstraße 12|berlin|am markt|der basistarif|wasserweg 3|wien|vw golf|dunkelblau|meier gmbh|paracetamol}"
  unfitting:
    - "{es riecht nach gas|ich habe keinen strom|meine heizung ist kaputt|ich habe meine karte verloren|meine rechnung ist falsch}"
    - "{ich möchte bezahlen|ich brauche hilfe|ich will mich beschweren|nichts funktioniert|wie viel schulde ich|wann schließen sie}"
    - "{wann kommt es an|was meinen sie|das habe ich schon gesagt|es ist dringend|das geht sie nichts an|das ist lächerlich}"
    - "{ich habe es eilig|weiß ich nicht mehr}"

# A few words said over the agent: those with which a listener only reacts, and those with which a caller wants the floor.
reactions:
  fitting:
    - "{|ah} {stimmt|perfekt|super|prima|wunderbar|absolut|natürlich|klar|sicher|in ordnung|verstanden|sehr gut|schön|toll|interessant|logisch}"
    - "{kein problem|macht nichts|kein ding|ach wirklich|echt|na gut|ach je|oh gott|schade|zum glück|gott sei dank|vielen dank|sehr nett}"
    - "{gut zu wissen|klingt gut|ich höre|das passt|da haben sie recht|mach ich}"
  unfitting:
    - "{nein|nein danke|das nicht|stopp|halt|moment|warten sie|entschuldigung|hallo|hören sie|mitarbeiter|ein mensch|hilfe|wiederholen}"
    - "{noch mal|abbrechen|zurück|langsamer|tschüss|vergessen sie es}"
    - "{aber|eigentlich|eine frage|was|wie viel|wann|warum|wo|welcher|falsch|stimmt nicht|verstehe ich nicht|zu teuer|es ist dringend}"
    - "{ich will|ich brauche|vielleicht}"
    - "{mein kontostand|rechnung|bezahlen|termin|beschwerde|morgen|heute|montag|zwei|zwanzig euro|der erste|der andere|später|groß}"
    - "{mit karte|berlin}"
