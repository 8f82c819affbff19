# Model-written examples of what callers say to any agent. {a|b|} stands for a, b or nothing.
intents:
  repeat:
    - "{répéter|répétez|répète|répétez la question|comment|pardon|quoi|encore une fois|vous pouvez répéter|qu'avez-vous dit|redites-le}"
    - "je n'ai pas {entendu|compris|bien entendu}"
  slower:
    - "{|parlez|parler|un peu} {plus lentement|moins vite|plus doucement}"
    - "{vous parlez trop vite|pas si vite|ralentissez|trop vite}"
  cancel:
    - "{annuler|annulez|annule|laissez tomber|laisse tomber|oubliez ça|tant pis|j'ai changé d'avis|arrêtez|je ne veux plus|peu importe}"
  start_over:
    - "{recommencer|recommencez|on recommence|tout recommencer|depuis le début|reprendre au début|menu principal|retour au menu}"
  go_back:
    - "{retour|revenir en arrière|revenez en arrière|question précédente|revenir à la question précédente|étape précédente|je me suis trompé|changer ma dernière réponse}"
  person:
    - "{|un|une} {conseiller|conseillère|agent|opérateur|humain|vraie personne|responsable|quelqu'un|personne}"
    - "{parler|je veux parler|je voudrais parler} {à|avec} {quelqu'un|un conseiller|une conseillère|une personne|un humain|un agent|un opérateur|un responsable}"
    - "{passez-moi|passe-moi|donnez-moi|mettez-moi en relation avec|transférez-moi à} {un conseiller|quelqu'un|un opérateur|un humain|une personne}"
    - "{je ne veux pas parler à une machine|service client}"
  wait:
    - "{un instant|attendez|attends|un moment|une seconde|une minute|deux minutes|ne quittez pas|donnez-moi une minute|laissez-moi vérifier|je cherche|je vais le chercher}"
  ready:
    - "{voilà|ça y est|je l'ai|je l'ai trouvé|le voici|je suis prêt|je suis prête|me revoilà|continuez|allez-y}"
  greeting:
    - "{bonjour|bonsoir|salut|allô|vous êtes là|il y a quelqu'un|vous m'entendez}"
  language:
    - "{|en|parlez-vous|parler|parler en|continuer en} {anglais|espagnol|français|allemand}"
  why:
    - "{pourquoi|pour quoi faire|pourquoi vous demandez ça|pourquoi en avez-vous besoin|à quoi ça sert|c'est obligatoire|pourquoi voulez-vous le savoir}"
  dont_know:
    - "{je ne sais pas|je sais pas|aucune idée|je ne l'ai pas|je ne m'en souviens pas|je ne le trouve pas|j'ai oublié|je ne l'ai pas sur moi|où est-ce que je le trouve|je ne suis pas sûr}"
  ask_first:
    - "{j'ai une question|une question d'abord|je peux poser une question|puis-je vous demander quelque chose|avant ça j'ai une question}"
  robot:
    - "{êtes-vous|vous êtes|tu es|je parle à|est-ce que je parle à|c'est} {un robot|une machine|une vraie personne|un humain|un bot}"

other:
  - "{annuler ma commande|annuler mon rendez-vous|annuler ma carte|internet est trop lent|retour d'un article|un billet aller retour|quand ça commence|répéter ma commande}"
  - "{je ne veux pas parler à un conseiller|pas besoin d'un agent|j'ai déjà parlé à quelqu'un|une table pour une personne|deux personnes|quelqu'un a volé ma carte}"
  - "{combien de temps d'attente|ma commande est prête|j'ai un problème|pourquoi ma facture est si élevée|je ne trouve pas ma carte|je n'ai pas de courant|où est ma commande|je cherche un hôtel}"
  - "{j'ai une question sur ma facture|bonjour je veux payer|oui|non|d'accord|merci|au revoir|demain|comment tu t'appelles|vous êtes ouverts|comment dit-on en anglais|je veux un rendez-vous}"

leads: ["{pouvez-vous|pourriez-vous|peux-tu|puis-je|je peux|on peut|je veux|je voudrais|j'aimerais}"]

reaching: ["parler {à|avec}", "{passez|passe}-moi"]

languages: {en: [anglais], es: [espagnol], fr: [français], de: [allemand]}
