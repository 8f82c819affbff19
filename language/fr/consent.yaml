# What a yes to "Puis-je continuer ?" may be made of. Accents do not count. See the English file.

"yes": [oui, ouais, ouaip, affirmatif]

assent:
  - "{ok|okay|si|d'accord|entendu|bien entendu|bien sûr|tout à fait|absolument|certainement|évidemment|volontiers|avec plaisir|voilà|pourquoi pas}"
  - "{exact|exactement|correct|correcte|corrects|correctes|juste|c'est ça|c'est cela|c'est bien ça|c'est bien cela|pas de problème|pas de souci|sans problème}"
  - "{bien|c'est bon|tout est bon|ça me semble bon|ça me paraît bon|parfait|parfaitement|super|génial|excellent|impeccable|nickel|bonne idée}"
  - "{ça|cela} {me|nous|} {va|convient|marche|ira|fonctionne}"
  - "{je|nous} {confirme|confirmons|valide|validons}"
  - "{j'accepte|je veux bien|je suis d'accord|je suis sûr|je suis sûre|confirmé|confirmez|confirmer|validez}"
  - "{allez-y|vas-y|allons-y|continuez|faites|faites-le|vous pouvez y aller|vous pouvez continuer|on fait comme ça}"

wishes: ["je {le|la|les} {veux|prends}", "ce que je {veux|voulais}", "{réservez|commandez|envoyez}"]

filler:
  - "{s'il vous plaît|s'il te plaît|svp|merci|merci beaucoup|merci bien|madame|monsieur}"
  - "{euh|bon|ben|bah|eh|ah|oh|alors|donc|et|très|vraiment|maintenant}"
  - "{c'est|ce serait|ça|cela|tout|est|sont|le|la|les|l|un|une|du|informations|me semble|me paraît}"
  - "pour {moi|nous}"

# Without a yes, these are polite ways to decline, or only show surprise.
after_yes: [au revoir, c'est tout, ah bon, "{c'est bon|ça va|ça ira|ça va aller} merci"]
alone: ["s'il vous plaît"]
unfinished: [et, alors, donc, le, la, les, très, euh]

doubts:
  - "{c'est|} {bon|bien|très bien} comme ça"
  - "{est-ce|si c'est|si tout|si ça}"
  - "{je|j|me|mon|ma|ne|n|pas|non|jamais|mais|sauf|ou|seulement|attendez|tard|après|avant|abord|laissez|gardez|quoi|combien|quand|comment}"

roles: [à, au, de, pour, avec, vers, sans]
excluding: [sans]
undoing:
  - "{annule|annuler|annulez|annulation|supprime|supprimer|supprimez|efface|effacer|résilie|résilier|résiliez|ferme|fermer|arrête|arrêter}"
  - "{bloque|bloquer|bloquez|suspendre|change|changer|changez|déplace|déplacer|déplacez|modifie|modifier|reporte|reporter}"
options: [oui, non, ou, sinon]
