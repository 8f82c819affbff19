# Model-written examples of what is said at the far end of an outbound call. {a|b|} stands for a, b or nothing.
answerers:
  person:
    - "{haló|prosím|ano|dobrý den|kdo volá|u telefonu}"
  mailbox:
    - "{zanechte vzkaz po zaznění tónu|volaný účastník je dočasně nedostupný|dovolali jste se do hlasové schránky|opakujte volání později}"

stop_calling:
  fitting:
    - "{už mi nevolejte|nevolejte mi znovu|přestaňte mi volat|vymažte moje číslo ze seznamu|nechci žádné další hovory|dejte mi pokoj}"
  unfitting:
    - "{zavolejte mi později|zavolejte znovu zítra|nevolejte mi ráno|ne|ne děkuji|nikdo mi nevolal|nechci platit|už nic}"
