# Model-written examples of what callers say to any agent. {a|b|} stands for a, b or nothing. See the English file.

intents:
  person:
    - "{medarbetare|en medarbetare|människa|en människa|en riktig person|en person|handläggare|en handläggare|kundtjänst|telefonist}"
    - "{jag vill prata med en människa|koppla mig till kundtjänst|kan jag få tala med någon|personlig service}"
  repeat:
    - "{upprepa|kan du upprepa|en gång till|va|vad sa du}"
  cancel:
    - "{avbryt|glöm det|strunt samma}"
  greeting: [hej]
  language: [svenska]

other:
  - "{jag vill betala min faktura|avbryt min beställning|jag vill inte prata med en människa|jag har tappat mitt kort}"
  - "{vad är mitt saldo|ett bord för en person|ja|nej|tack}"

leads: [jag vill ha, kan jag få]
people: [medarbetare, en medarbetare, människa, en människa, en riktig person, en person, handläggare, en handläggare, kundtjänst,
  telefonist]
reaching: [prata med, tala med, mig till]
languages: {sv: [svenska]}
