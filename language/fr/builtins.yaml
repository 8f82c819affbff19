# Model-written examples of what callers say to any agent. {a|b|} stands for a, b or nothing. See the English file.

intents:
  repeat:
    - "{répéter|répétez|répète|redire|me répéter|le répéter|reformuler} {|la question|ça|ce que vous avez dit}"
    - "{comment|pardon|quoi|hein|plaît-il|encore une fois|vous pouvez répéter|vous dites|qu'avez-vous dit|vous avez dit quoi}"
    - "{qu'est-ce que vous avez dit|redites-le|c'était quoi la question|ça a coupé|je vous entends mal}"
    - "{je n'ai|j'ai} {pas|pas bien|rien} {entendu|compris|saisi}"
  slower:
    - "{|parlez|parler|parle|un peu|répétez|allez} {plus lentement|moins vite|plus doucement}"
    - "{vous parlez trop vite|vous allez trop vite|ça va trop vite|pas si vite|ralentissez|ralentir|trop vite|doucement}"
    - "je n'ai pas le temps de noter"
  cancel:
    - "{annuler|annulez|annule|oubliez|oublie|arrêtez|arrêter|abandonner} {|ça|tout}"
    - "{stop|laissez tomber|laisse tomber|tant pis|j'ai changé d'avis|je ne veux plus|peu importe|j'abandonne|ce n'est plus la peine}"
    - "{on arrête là|je le ferai plus tard|je ne veux pas continuer}"
  start_over:
    - "{recommencer|recommencez|recommençons|on recommence|tout recommencer} {|depuis le début|à zéro|du début}"
    - "{depuis le début|reprendre au début|reprenons depuis le début|repartir de zéro|menu principal|retour au menu}"
    - "{revenir au menu principal|retour à l'accueil}"
  go_back:
    - "{retour|précédent|retour en arrière|revenir en arrière|revenez en arrière|question précédente|étape précédente}"
    - "{revenir|revenez|retourner} à {la question précédente|l'étape précédente|la question d'avant}"
    - "{je me suis trompé|je me suis trompée|j'ai fait une erreur|changer ma dernière réponse|corriger ce que j'ai dit}"
  person:
    - "{|un|une|le|votre} {conseiller|conseillère|agent|opérateur|opératrice|humain|être humain|vraie personne|personne réelle|responsable|téléconseiller|employé|préposé}"
    - "{quelqu'un|une personne|service client|le service client|service clientèle|quelqu'un de réel}"
    - "{parler|je veux parler|je voudrais parler|discuter} {à|avec} {quelqu'un|un conseiller|une conseillère|une personne|un humain|un agent|un opérateur|un responsable}"
    - "{passez-moi|passe-moi|donnez-moi|me passer|mettez-moi en relation avec|transférez-moi à|joindre|avoir} {un conseiller|quelqu'un|un opérateur|un humain|une personne|le service client}"
    - "{je ne veux pas parler à une machine|j'en ai marre de parler à un robot|y a-t-il quelqu'un à qui parler|transférez-moi}"
  wait:
    - "{|attendez|juste|donnez-moi|laissez-moi|patientez} {un instant|un moment|une seconde|une minute|deux minutes|deux secondes|un petit instant}"
    - "{attendez|attends|minute|ne quittez pas|pas encore|je reviens|je cherche|je regarde|je vais le chercher|je vais voir}"
    - "{attendez je cherche|un instant je regarde|je l'ai quelque part|je prends mes lunettes}"
    - "laissez-moi {vérifier|regarder|réfléchir|chercher|trouver ma facture}"
  ready:
    - "{voilà|ça y est|je l'ai|je l'ai trouvé|c'est bon je l'ai|le voici|je suis prêt|je suis prête|me revoilà|je suis là|continuez}"
    - "{allez-y|on peut continuer|où en étions-nous|merci d'avoir attendu}"
  greeting:
    - "{bonjour|bonsoir|salut} {|madame|monsieur|à vous|ça va|comment allez-vous}"
    - "{allô|coucou|vous êtes là|vous êtes toujours là|il y a quelqu'un|vous m'entendez}"
  language:
    - "{|en|parlez-vous|vous parlez|parler|parler en|parlez-moi en|continuer en|passer en|je préfère le|je ne parle que} {anglais|espagnol|français|allemand}"
  why:
    - "pourquoi {|ça|faire|cette question|vous demandez ça|en avez-vous besoin|vous en avez besoin|voulez-vous le savoir|avez-vous besoin de mon numéro|voulez-vous mon adresse}"
    - "{pour quoi faire|c'est pour quoi|à quoi ça sert|c'est obligatoire|c'est vraiment nécessaire|qu'allez-vous en faire|quel rapport}"
    - "je dois vraiment vous le donner"
  dont_know:
    - "{je ne|je} {sais pas|sais plus|l'ai pas|le connais pas|m'en souviens pas|m'en souviens plus|me rappelle plus|le trouve pas|l'ai pas sur moi|l'ai pas sous la main|suis pas sûr|suis pas sûre}"
    - "{aucune idée|j'en sais rien|je n'en ai aucune idée|j'ai oublié|je l'ai oublié|où est-ce que je le trouve|où le trouver}"
    - "{ça se trouve où|c'est écrit où|de quel numéro parlez-vous|je ne connais pas mon numéro|je préfère ne pas le dire}"
  ask_first:
    - "{|d'abord|avant ça} {j'ai une question|une question|une petite question|j'aurais une question}"
    - "{une question d'abord|je peux poser une question|puis-je vous demander quelque chose|je voudrais d'abord savoir une chose}"
  robot:
    - "{êtes-vous|vous êtes|tu es|es-tu|je parle à|est-ce que je parle à|est-ce que vous êtes|c'est} {un robot|une machine|une vraie personne|un humain|un bot|un répondeur|une intelligence artificielle}"
    - "{à qui je parle|vous êtes humain|vous êtes réel|c'est un humain ou une machine}"
  thanks:
    - "{|d'accord|parfait|très bien|super} {merci|merci beaucoup|merci bien|mille mercis}"
    - "merci pour {votre aide|l'information|tout}"
    - "{je vous remercie|c'est très gentil|vous m'avez bien aidé}"
  goodbye:
    - "{|merci|d'accord} {au revoir|à bientôt|bonne journée|bonne soirée|à la prochaine}"
    - "{c'est tout|ce sera tout|rien d'autre|je n'ai besoin de rien d'autre} {|merci}"

other:
  - "{annuler|arrêter|annule} {ma commande|mon rendez-vous|ma carte|mon abonnement|le prélèvement|ma réservation|l'alarme|mon contrat}"
  - "{répéter ma commande|renouveler mon ordonnance|renvoyez-le|internet est trop lent|parlez plus fort|retour d'un article}"
  - "{un billet aller retour|quand ça commence|redémarrer ma box|quel est le menu|rappelez-moi|quand le courant va revenir}"
  - "{la facture précédente|je me suis trompé de virement}"
  - "{je ne veux pas parler à un conseiller|pas besoin d'un agent|ne me transférez pas|j'ai déjà parlé à quelqu'un}"
  - "{le conseiller m'a dit d'appeler|une table pour une personne|deux personnes|quelqu'un a volé ma carte}"
  - "{envoyez quelqu'un pour réparer|ajouter une personne à mon compte|il me faut un médecin|appelle ma mère}"
  - "les horaires du service client"
  - "{combien de temps d'attente|j'attends depuis deux semaines|un minuteur de deux minutes|laissez-moi voir mon solde}"
  - "{ma commande est prête|j'ai retrouvé ma carte|j'ai un problème|je cherche un hôtel|je déménage}"
  - "pourquoi {ma facture est si élevée|ai-je été débité|mon compte est bloqué|ce n'est pas arrivé|dois-je payer des frais}"
  - "{je ne trouve pas ma carte|je n'ai pas de courant|je n'ai plus d'eau chaude|je n'ai pas d'argent|où est ma commande}"
  - "{je ne sais pas comment payer|j'ai oublié mon mot de passe|je ne comprends pas ma facture|où est le magasin}"
  - "{j'ai une question sur ma facture|bonjour je veux payer|je peux payer par carte|oui|non|d'accord|aide}"
  - "{c'est bon|demain|le deuxième|le dernier|plus tard|rue de la gare|comment tu t'appelles|quelle heure est-il|vous êtes ouverts}"
  - "{comment dit-on en anglais|une voiture allemande|je veux un rendez-vous}"
  - "{merci mais ce n'est pas ça|merci et pour ma facture|c'est tout ce que je peux payer}"

leads:
  - "{|est-ce que} {vous pouvez|vous pourriez|je peux|on peut|tu peux|je pourrais}"
  - "{pouvez-vous|pourriez-vous|peux-tu|puis-je|peut-on|je veux|je voudrais|je souhaite|je souhaiterais|j'aimerais|je préfère}"
  - "{il me faut|j'ai besoin de|j'ai besoin d}"

people: [conseiller, conseillère, agent, opérateur, opératrice, humain, personne, responsable, téléconseiller, employé, préposé, quelqu un,
  client, clientèle, machine, robot, transférez]

reaching:
  - "{parler|discuter|échanger} {|directement} {à|avec}"
  - "{passez-moi|passe-moi|me passer|en relation avec|transférez-moi à|me transférer à|joindre}"

languages: {en: [anglais], es: [espagnol], fr: [français], de: [allemand], it: [italien], pt: [portugais], nl: [néerlandais, flamand],
  pl: [polonais]}
