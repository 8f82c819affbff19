# Model-written examples of what is said at the far end of an outbound call. {a|b|} stands for a, b or nothing.
answerers:
  person:
    - "{allô|oui|oui allô|bonjour|bonsoir|j'écoute|oui bonjour|qui est à l'appareil|c'est de la part de qui|c'est moi|vous m'entendez|c'est à quel sujet}"
    - "{bonjour|allô} {c'est Marie|Paul à l'appareil|cabinet Martin que puis-je faire pour vous}"
    - "{il n'est pas là je peux prendre un message|je suis au volant|vous faites erreur}"
  mailbox:
    - "{laissez|veuillez laisser|merci de laisser|laissez-moi|enregistrez} {un message|votre message|vos coordonnées} {après le bip|après le signal sonore|après la tonalité|}"
    - "{vous êtes bien sur|vous êtes sur|bienvenue sur|vous avez joint} {la messagerie de|le répondeur de|la boîte vocale de}"
    - "{votre correspondant|la personne que vous appelez|le numéro que vous avez composé|l'abonné} {n'est pas disponible|n'est pas joignable|n'est pas attribué|est déjà en ligne}"
    - "{je ne suis pas disponible|nous sommes absents|je ne peux pas vous répondre} {pour le moment|actuellement}"
    - "{la messagerie est pleine|veuillez rappeler ultérieurement|je vous rappellerai dès que possible|nos bureaux sont fermés|pour le service commercial tapez un|appuyez sur la touche dièse|veuillez composer le numéro du poste}"
  screener:
    - "{si vous enregistrez votre nom et le motif de votre appel je verrai si cette personne est disponible|indiquez votre nom et la raison de votre appel|la personne que vous appelez utilise un service de filtrage|je suis l'assistant d'appel}"
  hold:
    - "{veuillez patienter|ne quittez pas|merci de rester en ligne} {nous recherchons votre correspondant|nous transférons votre appel|}"
    - "{cet appel peut être enregistré|tous nos conseillers sont occupés}"

stop_calling:
  fitting:
    - "{ne m'appelez|ne me contactez|ne me téléphonez|ne me rappelez|m'appelez|n'appelez} {plus|plus jamais|jamais}"
    - "{arrêtez|cessez|arrête} {de m'appeler|d'appeler|de me téléphoner|de me harceler|ces appels}"
    - "{retirez-moi|enlevez-moi|supprimez mon numéro|rayez-moi|effacez mon numéro} de {votre liste|vos fichiers|votre base}"
    - "je ne veux plus {d'appels|recevoir d'appels|être appelé|être contacté|que vous m'appeliez}"
    - "{laissez-moi tranquille|fichez-moi la paix|désinscrivez-moi|j'en ai assez de vos appels}"
  unfitting:
    - "{rappelez-moi|appelez-moi|pouvez-vous me rappeler} {plus tard|demain|ce soir|sur mon portable}"
    - "ne m'appelez pas {le matin|avant neuf heures|maintenant|monsieur}"
    - "{personne ne m'a rappelé|merci d'avoir appelé|pourquoi vous m'appelez|continuez à m'appeler|je ne peux pas parler|ça ne m'intéresse pas|non|non merci|rien de plus|je ne veux plus de ce rendez-vous|je ne veux plus payer|arrêtez|retirez le lait de la liste|supprimez l'alarme|changer mon numéro|je ne reçois plus d'appels|je ne sais plus}"
