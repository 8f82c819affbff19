# Model-written examples of replies to a question, and of questions. X stands for a value, and {a|b|} for a, b or nothing.
# See the English file.

values:
  fitting:
    - "{je pense|peut-être|plutôt|disons|mettez|pourquoi pas|de préférence|environ|seulement|va pour} X"
    - "X {me convient|c'est bien|si possible|serait parfait|ça me va|ça m'arrange|au plus tard|en tout|à peu près|si ça ne dérange pas|pas de problème}"
    - "{je peux|je suis libre|je suis disponible|je suis à la maison|je ne travaille pas|je n'ai rien de prévu|nous arrivons} X"
    - "{je préfère|je voudrais|j'aimerais|il me faut|c'est possible|vous avez quelque chose|réservez pour} X"
    - "{nous sommes|on sera|une table pour|c'est pour} X {personnes|adultes|}"
    - "{mon numéro est|le code est|il est écrit|le relevé est|je suis né le|c'était|ça a commencé|je l'ai acheté|mon rendez-vous est|je déménage|j'ai dit} X"
    - "{je veux payer|je vais régler|je paie|envoyez|virez|prélevez|je peux payer|ça a coûté} X"
    - "{de X à X|entre X et X|à partir de X|avant X|jusqu'à X|pas avant X|changez pour X|je voulais dire X|X pour X|au nom de marie X}"
  unfitting:
    - "{je ne peux pas|je suis occupé|je suis occupée|je travaille|je suis absent|je ne suis pas là|je suis en vacances|je suis en déplacement|il n'y a personne|je ne veux pas|je ne suis pas disponible} X"
    - "X {je ne peux pas|ne me convient pas|c'est impossible|je suis pris|ça ne va pas|je travaille|c'est trop tard|c'est trop|ça ne m'arrange pas|je ne suis pas là|non}"
    - "{pas|sauf|tout sauf|surtout pas|jamais|j'ai une réunion|j'ai le dentiste|j'ai autre chose} X"
    - "{j'ai déjà appelé|j'ai parlé à quelqu'un|je rappellerai|je vous dirai|vous êtes fermés|quel temps fait-il} X"
    - "{donnez-moi X minutes|attendez X instant|j'ai X question|j'attends depuis X minutes|je vous l'ai dit X fois|j'ai X ans}"
    - "encore X chose"
names:
  fitting:
    - "{c'est|je m'appelle|je suis|mon nom est|au nom de|} {jean|marie dupont|martin|claire petit|luc|karim benali|nguyen|anne-sophie lefèvre|mamadou diallo|françois tremblay}"
    - "{c'est|} {pierre|rose|olivier|leblanc|legrand|boulanger|roux|monsieur durand|madame de la tour|aimé|constant}"
  unfitting:
    - "{c'est|} {urgent|important|une urgence|compliqué|privé|ridicule|confidentiel|inadmissible|trop tard}"
    - "je suis {pressé|en colère|occupée|au volant|fatigué|perdu|furieuse|en retard}"
    - "{peu importe|dépêchez-vous|fuite de gaz|coupure de courant|réclamation|facture|remboursement|anonyme|n'importe quoi}"
descriptions:
  fitting:
    - "{décrivez le problème|que s'est-il passé|quel est le problème|quel est le motif|quel est votre message|un commentaire}"
    - "{expliquez-moi|comment pouvons-nous vous aider|pourquoi|quelle est la raison|de quoi s'agit-il|quels sont vos symptômes}"
    - "{une demande particulière|description|détails|message|motif|problème}"
  unfitting:
    - "{quelle rue|quelle est votre adresse|dans quelle ville|où habitez-vous|quel produit|quelle entreprise|quel est le nom|quel modèle}"
    - "{quelle est la référence|c'est pour qui|quelle couleur|où allez-vous|rue|ville|société|destination}"
facts:
  fitting:
    - "{|c'est|j'habite|j'habite à|je travaille chez|ça s'appelle} {rue de la gare|12 avenue foch|paris|place du marché|le forfait de base|chemin des eaux|montréal|renault clio|bleu foncé|dupont et fils|paracétamol}"
  unfitting:
    - "{ça sent le gaz|je n'ai pas de courant|ma chaudière est en panne|j'ai perdu ma carte|ma facture est fausse|je veux payer}"
    - "{j'ai besoin d'aide|je veux faire une réclamation|rien ne marche|combien je dois|à quelle heure fermez-vous|quand ça arrive}"
    - "{que voulez-vous dire|je vous l'ai déjà dit|c'est urgent|ça ne vous regarde pas|c'est ridicule|je suis pressé|je ne sais plus}"

# A few words said over the agent: those with which a listener only reacts, and those with which a caller wants the floor.
reactions:
  fitting:
    - "{|ah} {exactement|parfait|super|génial|absolument|tout à fait|bien sûr|en effet|effectivement|c'est ça|c'est noté|compris|ça marche|voilà|impeccable|je comprends}"
    - "{pas de problème|pas de souci|ce n'est pas grave|ah bon|vraiment|tant mieux|oh là là|ah mince|dommage|ouf|merci beaucoup}"
    - "{c'est gentil|ça me va|c'est logique|bon à savoir|je vous écoute|continuez|c'est vrai|vous avez raison}"
  unfitting:
    - "{non|non merci|pas ça|attendez|stop|arrêtez|un instant|pardon|allô|écoutez|conseiller|opérateur|quelqu'un|aide|répétez|annuler}"
    - "{retour|moins vite|au revoir|laissez tomber}"
    - "{mais|en fait|une question|quoi|combien|quand|pourquoi|où|lequel|c'est faux|pas du tout|je ne comprends pas|c'est trop cher}"
    - "{c'est urgent|je veux|j'ai besoin|peut-être}"
    - "{mon solde|facture|payer|rendez-vous|réclamation|demain|aujourd'hui|lundi|deux|vingt euros|le premier|l'autre|plus tard|grand}"
    - "{par carte|paris}"
