# Model-written examples of what is said at the far end of an outbound call. {a|b|} stands for a, b or nothing.
answerers:
  person:
    - "{hallo|ja|hej|det er Mette|hvem er det|goddag}"
  mailbox:
    - "{indtal en besked efter tonen|læg en besked efter bippet|du har ringet til telefonsvareren|nummeret kan ikke træffes i øjeblikket}"

stop_calling:
  fitting:
    - "{ring ikke til mig igen|hold op med at ringe|stop med at ringe til mig|fjern mit nummer fra jeres liste|jeg vil ikke ringes op mere|lad mig være i fred}"
  unfitting:
    - "{ring til mig senere|ring igen i morgen|ring ikke før ni|nej|nej tak|ingen har ringet|jeg vil ikke betale|fjern min påmindelse|mind mig om at ringe til mor|stop alarmen}"
