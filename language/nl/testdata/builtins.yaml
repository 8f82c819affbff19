# Model-written wordings of the built-in intents, for the conformance test.

builtins:
  wait: ["momentje, ik pak het er even bij", "wacht even hoor"]
  dont_know: ["dat weet ik helaas niet", "ik heb het nummer niet bij de hand"]
  why: ["waarom heeft u mijn telefoonnummer nodig?"]
  go_back: ["kunnen we een stap terug?"]
  cancel: ["ach, laat maar zitten"]
  start_over: ["kunnen we opnieuw beginnen?"]
  person: ["geef me gewoon een mens"]
  none: ["ik hoef geen adviseur te spreken", "ik wil mijn verzekering opzeggen", "ja maar"]
