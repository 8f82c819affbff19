# Model-written examples of what is said at the far end of an outbound call. {a|b|} stands for a, b or nothing.
answerers:
  person:
    - "{hallo|ja|hei|det er Kari|hvem er det|god dag}"
  mailbox:
    - "{legg igjen en beskjed etter pipetonen|du har kommet til telefonsvareren|abonnenten kan ikke nås for øyeblikket|jeg kan ikke ta telefonen nå}"

stop_calling:
  fitting:
    - "{ikke ring meg igjen|slutt å ringe meg|ikke ring mer|fjern nummeret mitt fra listen|jeg vil ikke bli oppringt mer|la meg være i fred}"
  unfitting:
    - "{ring meg senere|ring igjen i morgen|ikke ring før ni|nei|nei takk|ingen har ringt|jeg vil ikke betale|ikke noe mer}"
