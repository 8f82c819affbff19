# Model-written examples of what callers say to any agent. {a|b|} stands for a, b or nothing. See the English file.

intents:
  person:
    - "{operátor|operátora|operátorem|operátorku|člověk|člověka|člověkem|živým člověkem|pracovníkem}"
    - "{chci mluvit s operátorem|přepojte mě na člověka|spojte mě s operátorem|chci s někým mluvit}"
  repeat:
    - "{zopakujte to|zopakovat|ještě jednou|cože|nerozumím}"
  cancel:
    - "{zrušit|storno|nechte to být}"
  greeting: [dobrý den]
  language: [česky, čeština]

other:
  - "{chci zaplatit fakturu|zrušit moji objednávku|nechci mluvit s operátorem|ztratil jsem kartu|jaký mám zůstatek}"
  - "{chci změnit operátora|ano|ne|děkuji}"

leads: [chci, potřebuji]
people: [operátor, operátora, operátorem, operátorku, člověk, člověka, člověkem, živým člověkem, pracovníkem]
reaching: [mluvit s, mě s, mě na, přepojit na, spojit s]
languages: {cs: [česky, čeština]}
