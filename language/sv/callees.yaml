# Model-written examples of what is said at the far end of an outbound call. {a|b|} stands for a, b or nothing.
answerers:
  person:
    - "{hallå|ja|hej|det är Anna|vem är det|Andersson}"
  mailbox:
    - "{lämna ett meddelande efter tonen|du har kommit till röstbrevlådan|abonnenten kan inte nås för tillfället|jag kan inte svara just nu}"

stop_calling:
  fitting:
    - "{ring mig inte igen|sluta ringa mig|ring inte mer|ta bort mitt nummer från er lista|jag vill inte bli uppringd mer|lämna mig ifred}"
  unfitting:
    - "{ring mig senare|ring igen i morgon|ring inte före nio|nej|nej tack|ingen har ringt|jag vill inte betala|inget mer}"
