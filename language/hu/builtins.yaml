# Model-written examples of what callers say to any agent. {a|b|} stands for a, b or nothing. See the English file.

intents:
  person:
    - "{ügyintéző|ügyintézőt|ügyintézővel|ügyintézőhöz|operátor|operátort|operátorral|emberrel|élő emberrel|munkatárssal}"
    - "{ügyintézőt kérek|ügyintézővel szeretnék beszélni|kapcsoljon egy ügyintézőt|élő emberrel akarok beszélni}"
  repeat:
    - "{ismételje meg|még egyszer|tessék|nem értettem}"
  cancel:
    - "{mégse|mégsem|hagyjuk|felejtse el}"
  greeting: [jó napot]
  language: [magyar, magyarul]

other:
  - "{szeretném befizetni a számlát|rendelés lemondása|nem akarok ügyintézővel beszélni|elvesztettem a kártyámat|mennyi az egyenlegem}"
  - "{időpontot kérek|igen|nem|köszönöm}"

leads: [kérek egy]
people: [ügyintéző, ügyintézőt, ügyintézővel, ügyintézőhöz, operátor, operátort, operátorral, emberrel, élő emberrel, munkatárssal]
reaching: [X szeretnék beszélni, X akarok beszélni, X beszélni, X kérek, kapcsoljon, kapcsoljon egy, beszélni egy]
languages: {hu: [magyar, magyarul]}
