# Model-written. What a yes to a confirmation may be made of. An answer with any other word is asked for again.
# {a|b|} stands for a, b or nothing. See the English file.

contractions: {deux: "2", trois: "3", quatre: "4", cinq: "5", six: "6", sept: "7", huit: "8", dix: "10", cest: c est, daccord: d accord,
  dac: d accord, sil: s il, stp: svp}

"yes": [oui, ouais, ouaip, ouep, affirmatif]
abroad: [oui, d'accord]
rebuttals: [si, mais si]

assent:
  - "{ok|okay|d'accord|entendu|bien entendu|bien sûr|bien sûr que oui|mais oui|tout à fait|absolument|certainement|évidemment}"
  - "{assurément|effectivement|en effet|carrément|volontiers|avec plaisir|voilà|pourquoi pas|convenu|marché conclu|banco|j'ai dit oui}"
  - "{exact|exacte|exacts|exactes|exactement|correct|correcte|corrects|correctes|juste|vrai|en ordre|c'est ça|c'est cela|c'est bien ça}"
  - "{c'est bien cela|c'est moi|c'est bien moi|pas de problème|pas de souci|pas de soucis|sans problème|sans souci|aucun problème}"
  - "aucun souci"
  - "{bien|c'est bon|tout est bon|c'est tout bon|ça me semble bon|ça me paraît bon|ça m'a l'air bon|ça m'a l'air bien|parfait}"
  - "{parfaitement|super|génial|excellent|impeccable|nickel|top|formidable|idéal|bonne idée}"
  - "{ça|cela} {me|nous|m|} {va|convient|conviendrait|marche|ira|irait|fonctionne|roule|joue|arrange}"
  - "{je|nous|on} {le|la|vous|vous le|} {confirme|confirmons|valide|validons}"
  - "{j'accepte|j'approuve|j'autorise|je veux bien|je suis d'accord|nous sommes d'accord|je donne mon accord|vous avez mon accord}"
  - "{je suis sûr|je suis sûre|confirmé|confirmez|confirmer|validez|valider|validé|vous avez bien compris}"
  - "{allez|allez-y|vas-y|allons-y|on y va|c'est parti|continuez|procédez|faites|faites-le|on fait comme ça|faisons comme ça|faisons ça}"
  - "vous pouvez {y aller|continuer|le faire|procéder|valider|confirmer}"

wishes:
  - "je {le|la|les|} prends"
  - "je {le|la|les} {veux|souhaite}"
  - "ce que je {veux|voulais|souhaite}"

orders:
  - "{réservez|commandez|envoyez|payez|prélevez|débitez|enregistrez|notez}"
  - "vous pouvez {le|la|l|} {réserver|commander|envoyer|payer|prélever|débiter|enregistrer}"

filler:
  - "{s'il vous plaît|s'il te plaît|svp|merci|merci beaucoup|merci bien|merci à vous|je vous remercie|je vous en prie|c'est gentil}"
  - "{madame|monsieur}"
  - "{euh|bon|ben|bah|eh|ah|oh|alors|donc|et|très|vraiment|totalement|maintenant|vous pouvez}"
  - "{c'est|ce serait|ce sera|ça|cela|ce|tout|toutes|est|sont|le|la|les|l|un|une|du|me semble|me paraît|semble}"
  - "pour {moi|nous}"
  - "informations sont"

after_yes: [je veux, je voudrais, je souhaite, au revoir, bonne journée, c'est tout, ce sera tout, ah bon, "{c'est bon|ça va|ça ira|ça va aller} merci",
  "{c'est|} {bon|bien|très bien|parfait} comme ça"]
alone: ["s'il vous plaît"]
unfinished: [et, alors, donc, le, la, les, un, une, très, euh]

doubts:
  - "{est-ce|si c'est|si tout|si ça|si cela|si vous|si le|si la|si je|mouais|bien voyons|ben voyons|c'est ça oui}"
  - "{je|j|me|mon|ma|ne|n|pas|non|jamais|mais|sauf|ou|seulement|attendez|peut-être|tard|après|avant|abord|laissez|gardez|quoi|combien}"
  - "{quand|comment}"

roles: [à, au, de, pour, avec, vers, sans]
excluding: [sans]
undoing:
  - "{annul|supprim|effac|résili|ferm|clôtur|arrêt|bloqu|chang|déplac|modifi|report|rembours|désactiv}{e|er|ez|ons}"
  - "{annulation|résiliation|suppression|suspends|suspendre|suspendez}"
options: [oui, non, ou, sinon]
