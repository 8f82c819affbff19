# Model-written examples of what callers say to any agent. {a|b|} stands for a, b or nothing. See the English file.

intents:
  person:
    - "{medarbeider|en medarbeider|menneske|et menneske|en person|kundeservice|kundebehandler|en kundebehandler}"
    - "{jeg vil snakke med et menneske|sett meg over til kundeservice|kan jeg få snakke med noen}"
  repeat:
    - "{gjenta|kan du gjenta|en gang til|hæ|hva sa du}"
  cancel:
    - "{avbryt|glem det|samme det}"
  greeting: [hei]
  language: [norsk]

other:
  - "{jeg vil betale regningen|avbryt bestillingen min|jeg vil ikke snakke med et menneske|jeg har mistet kortet|hva er saldoen min}"
  - "{et bord til en person|ja|nei|takk}"

leads: [jeg vil ha, kan jeg få]
people: [medarbeider, en medarbeider, menneske, et menneske, en person, kundeservice, kundebehandler, en kundebehandler]
reaching: [snakke med, prate med, over til]
languages: {nb: [norsk]}
