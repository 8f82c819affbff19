# Model-written examples of what callers say to any agent. {a|b|} stands for a, b or nothing. See the English file.

intents:
  person:
    - "{medarbejder|en medarbejder|menneske|et menneske|en person|en rigtig person|kundeservice|en rådgiver}"
    - "{jeg vil tale med et menneske|stil mig om til kundeservice|kan jeg snakke med nogen|personlig betjening}"
  repeat:
    - "{gentag|kan du gentage|en gang til|hvad|hvad sagde du}"
  cancel:
    - "{annuller|glem det|lige meget}"
  greeting: [goddag]
  language: [dansk]

other:
  - "{jeg vil betale min regning|annuller min ordre|annuller alarmen|jeg vil ikke tale med et menneske|jeg har mistet mit kort}"
  - "{hvad er min saldo|et bord til en person|hvordan bliver vejret|gentag sangen|ja|nej|tak}"

leads: [jeg vil have, kan jeg få]
people: [medarbejder, en medarbejder, menneske, et menneske, en person, en rigtig person, kundeservice, en rådgiver]
reaching: [tale med, snakke med, om til]
languages: {da: [dansk]}
