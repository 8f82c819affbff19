# Model-written examples of replies to a question, and of questions. {a|b|} stands for a, b or nothing.

# X stands for a value, such as a day, a time or a number.
values:
  fitting:
    - "{ich denke|vielleicht|lieber|am liebsten|ich möchte|ich kann|ich habe zeit|wie wäre es mit|wir sind|einen tisch für|meine nummer ist|geboren am|das war|ab} X"
    - "X {passt mir|ist gut|wenn möglich|personen|wäre perfekt|geht|kann ich|habe ich zeit}"
  unfitting:
    - "{ich kann nicht|nicht|außer|nur nicht|ich arbeite} X"
    - "X {kann ich nicht|passt nicht|geht nicht|bin ich beschäftigt|muss ich arbeiten|bin ich nicht da|ist schlecht|habe ich keine zeit|bin ich im urlaub}"
    - "{ich bin X beschäftigt|ich kann X nicht|geben sie mir X minuten|X moment|ich habe X frage|ich warte seit X minuten|ich habe X schon angerufen}"
names:
  fitting: ["{ich bin|ich heiße|hier ist|} {hans|anna müller|schmidt|petra weber|jonas}"]
  unfitting: ["{es ist|} {dringend|wichtig|ein notfall|kompliziert|privat}", "{ich bin sauer|ich habe es eilig|egal}"]
descriptions:
  fitting: ["{beschreiben sie das problem|was ist passiert|was ist der grund|wie lautet ihre nachricht|anmerkungen|worum geht es|wie können wir helfen|warum|beschreibung|was ist ihr anliegen}"]
  unfitting: ["{welche straße|wie lautet ihre adresse|in welcher stadt|wo wohnen sie|welches produkt|welche firma|wie ist der name|welches modell}"]
facts:
  fitting: ["{|das ist|ich wohne in der|in} {hauptstraße|bahnhofstraße 12|berlin|am markt|der basistarif}"]
  unfitting: ["{es riecht nach gas|ich habe keinen strom|ich möchte bezahlen|wie viel schulde ich|wann schließen sie|das habe ich schon gesagt|es ist dringend}"]

# A few words said over the agent: those with which a listener only reacts, and those with which a caller wants the floor.
reactions:
  fitting:
    - "{stimmt|perfekt|super|prima|wunderbar|absolut|natürlich|klar|sicher|in ordnung|verstanden|sehr gut|kein problem|ach wirklich|echt|na gut|schön|vielen dank|gut zu wissen}"
  unfitting:
    - "{nein|stopp|halt|moment|warten sie|entschuldigung|hallo|mitarbeiter|hilfe|wiederholen|abbrechen|aber|was|wie viel|wann|falsch|stimmt nicht|mein kontostand|morgen|ich will|tschüss}"
