# Model-written examples of what is said at the far end of an outbound call. {a|b|} stands for a, b or nothing.
answerers:
  person:
    - "{haloo|niin|hei|Virtanen|Matti puhelimessa|kuka soittaa}"
  mailbox:
    - "{jätä viesti äänimerkin jälkeen|valitsemaanne numeroon ei juuri nyt saada yhteyttä|tämä on puhelinvastaaja|en pääse nyt puhelimeen}"

stop_calling:
  fitting:
    - "{älä soita minulle enää|älkää soittako enää|lopettakaa soittelu|poistakaa numeroni listalta|en halua enää puheluita|jättäkää minut rauhaan}"
  unfitting:
    - "{soita myöhemmin|soittakaa huomenna uudelleen|älä soita aamulla|ei|ei kiitos|kukaan ei soittanut|en halua maksaa|ei muuta}"
