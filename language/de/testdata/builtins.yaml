# Model-written wordings of the built-in intents, for the conformance test.

builtins:
  wait: ["Moment, ich muss kurz nachschauen", "eine Sekunde bitte"]
  dont_know: ["das weiß ich leider nicht", "die Nummer habe ich gerade nicht zur Hand"]
  why: ["warum brauchen Sie denn meine Telefonnummer?"]
  go_back: ["können wir einen Schritt zurückgehen?"]
  cancel: ["ach, vergessen Sie es"]
  start_over: ["können wir noch mal von vorne anfangen?"]
  person: ["ich will sofort einen Mitarbeiter"]
  none: ["ich möchte keinen Berater sprechen", "ich will meine Versicherung kündigen"]
