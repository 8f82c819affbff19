# Model-written examples of what callers say to any agent. {a|b|} stands for a, b or nothing. See the English file.

intents:
  person:
    - "{operator|un operator|consultant|un consultant|agent|un agent|o persoană|un om}"
    - "{vreau să vorbesc cu un operator|faceți-mi legătura cu o persoană|vreau să vorbesc cu cineva|dați-mi un operator}"
  repeat:
    - "{repetați|puteți repeta|încă o dată|poftim|nu am auzit}"
  cancel:
    - "{anulează|anulare|renunț|lăsați}"
  greeting: [bună ziua]
  language: [română]

other:
  - "{vreau să plătesc factura|anulați comanda mea|nu vreau să vorbesc cu un operator|mi-am pierdut cardul|care este soldul meu}"
  - "{o masă pentru o persoană|da|nu|mulțumesc}"

leads: [vreau, aș vrea, doresc]
people: [operator, un operator, consultant, un consultant, agent, un agent, o persoană, un om]
reaching: [vorbesc cu, vorbi cu, legătura cu, transferați-mă la]
languages: {ro: [română]}
