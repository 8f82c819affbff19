# Model-written examples of what callers say to any agent. {a|b|} stands for a, b or nothing. See the English file.

intents:
  person:
    - "{asiakaspalvelija|asiakaspalvelu|ihminen|asiakaspalvelijalle|asiakaspalveluun|asiakaspalvelijan|ihmiselle|ihmisen|virkailija}"
    - "virkailijalle"
    - "{haluan puhua ihmisen kanssa|yhdistä asiakaspalvelijalle|haluan puhua jollekulle|saanko asiakaspalvelijan}"
  repeat:
    - "{toista|voitko toistaa|uudestaan|mitä|anteeksi mitä}"
  cancel:
    - "{peruuta|unohda|antaa olla}"
  greeting: [hei]
  language: [suomi, suomeksi]

other:
  - "{haluan maksaa laskun|peruuta tilaukseni|en halua puhua ihmisen kanssa|korttini on kadonnut|mikä on saldoni|haluan varata ajan}"
  - "{kyllä|ei|kiitos}"

leads: [haluan, saanko]
people: [asiakaspalvelija, asiakaspalvelu, ihminen, asiakaspalvelijalle, asiakaspalveluun, asiakaspalvelijan, ihmiselle, ihmisen,
  virkailija, virkailijalle]
reaching: [puhua, jutella, yhdistä, yhdistäkää, yhdistää, minut]
languages: {fi: [suomi, suomeksi]}
