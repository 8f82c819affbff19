# Model-written examples of replies to a question, and of questions. {a|b|} stands for a, b or nothing.

# X stands for a value, such as a day, a time or a number.
values:
  fitting:
    - "{je pense|peut-être|plutôt|je préfère|je voudrais|je peux|je suis libre|pourquoi pas|nous sommes|une table pour|mon numéro est|je suis né le|c'était|à partir de} X"
    - "X {me convient|c'est bien|si possible|personnes|serait parfait|ça me va}"
  unfitting:
    - "{je ne peux pas|je suis occupé|je suis occupée|je travaille|je suis absent|je ne suis pas là|pas|sauf|j'ai déjà appelé|je suis en vacances} X"
    - "X {je ne peux pas|ne me convient pas|c'est impossible|je suis pris|ça ne va pas|je travaille}"
    - "{donnez-moi X minutes|attendez X instant|j'ai X question|j'attends depuis X minutes}"
names:
  fitting: ["{c'est|je m'appelle|je suis|} {jean|marie dupont|martin|claire petit|luc}"]
  unfitting: ["{c'est|} {urgent|important|une urgence|compliqué|privé}", "{je suis pressé|je suis en colère|peu importe}"]
descriptions:
  fitting: ["{décrivez le problème|que s'est-il passé|quel est le motif|quel est votre message|un commentaire|expliquez-moi|comment pouvons-nous vous aider|pourquoi|description|détails|quelle est la raison}"]
  unfitting: ["{quelle rue|quelle est votre adresse|dans quelle ville|où habitez-vous|quel produit|quelle entreprise|quel est le nom|quel modèle}"]
facts:
  fitting: ["{|c'est|j'habite|j'habite à} {rue de la gare|12 avenue foch|paris|place du marché|le forfait de base}"]
  unfitting: ["{ça sent le gaz|je n'ai pas de courant|je veux payer|combien je dois|à quelle heure fermez-vous|je vous l'ai déjà dit|c'est urgent}"]

# A few words said over the agent: those with which a listener only reacts, and those with which a caller wants the floor.
reactions:
  fitting:
    - "{exactement|parfait|super|génial|absolument|tout à fait|bien sûr|en effet|c'est ça|c'est noté|compris|ça marche|pas de problème|pas de souci|ah bon|vraiment|voilà|tant mieux|merci beaucoup}"
  unfitting:
    - "{non|attendez|stop|arrêtez|un instant|pardon|allô|conseiller|opérateur|aide|répétez|annuler|mais|quoi|combien|quand|c'est faux|pas du tout|mon solde|demain|je veux|au revoir}"
