# Model-written examples of what is said at the far end of an outbound call. {a|b|} stands for a, b or nothing.
answerers:
  person:
    - "{alo|da|bună ziua|cine este|vă ascult|la telefon}"
  mailbox:
    - "{lăsați un mesaj după semnalul sonor|abonatul apelat nu este disponibil|ați apelat căsuța vocală|vă rugăm reveniți mai târziu}"

stop_calling:
  fitting:
    - "{nu mă mai sunați|nu mai sunați la acest număr|încetați să mă sunați|ștergeți numărul meu din listă|nu mai vreau apeluri|lăsați-mă în pace}"
  unfitting:
    - "{sunați-mă mai târziu|mai sunați mâine|nu mă sunați dimineața|nu|nu mulțumesc|nu m-a sunat nimeni|nu mai vreau programarea|nu mai știu}"
