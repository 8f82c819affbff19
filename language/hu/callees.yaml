# Model-written examples of what is said at the far end of an outbound call. {a|b|} stands for a, b or nothing.
answerers:
  person:
    - "{halló|tessék|igen|jó napot|ki beszél|én vagyok}"
  mailbox:
    - "{hagyjon üzenetet a sípszó után|a hívott szám jelenleg nem kapcsolható|ön a hangpostát hívta|kérjük ismételje meg hívását később}"

stop_calling:
  fitting:
    - "{ne hívjanak többet|ne hívjon többé|hagyják abba a hívogatást|töröljék a számomat a listáról|nem kérek több hívást|hagyjanak békén}"
  unfitting:
    - "{hívjon később|hívjanak vissza holnap|ne hívjon reggel|nem|nem köszönöm|senki nem hívott|nem akarok fizetni|nem kérek mást}"
