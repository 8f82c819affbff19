# Opting out of messages, and the parts of an email that its writer did not type. Words are in lower case and without apostrophes.

stop: [arrêt, arret, désabonner, desabonner, désinscrire, ne mécrivez plus, ne me contactez plus, arrêtez de mécrire,
  arrêtez de menvoyer des messages, je ne veux plus de messages, je ne veux plus recevoir de messages]
padding: [sil vous plaît, svp, merci, me]

wrote: [a écrit]
from: [de]
headers: [envoyé, envoyé le, à, pour, objet, sujet]
original: [message dorigine, message original, mail original]
forwarded: [message transféré, début du message réexpédié, début du message transféré]
closings: [cordialement, bien cordialement, bien à vous, salutations, sincères salutations, cdlt, merci, merci davance]
sent_from: [envoyé de mon, envoyé depuis mon, envoyé à partir de, obtenir outlook pour]
legal: [confidentiel, confidentiels, confidentielles, destinataire, destinataires, par erreur, interdite, pièces jointes, ce message]
references: [commande, client, facture, contrat, dossier, référence, réf, réservation]
absent: [réponse automatique, absence du bureau, non remis]
