# What the chat and call widget itself shows. Written by a language model.
labels:
  title: Besoin d’aide ?
  open: Ouvrir le chat
  close: Réduire le chat
  unread: nouveaux messages
  conversation: Conversation
  message: Écrivez un message
  send: Envoyer
  sending: Envoi…
  failed: Non envoyé
  too_long: Un message est limité à 2 000 caractères.
  you: Vous
  agent: Assistant IA
  operator: Conseiller
  typing: En train d’écrire
  helpful: Utile
  unhelpful: Pas utile
  connecting: Connexion…
  reconnecting: Reconnexion…
  unavailable: Le chat est indisponible pour le moment.
  retry: Réessayer
  waiting: En attente d’un conseiller
  position: Vous êtes en position ${position} dans la file.
  elsewhere: Ce chat est ouvert dans un autre onglet.
  here: Continuer ici
  really_end: Terminer ce chat ?
  "yes": Oui, terminer
  "no": Non
  ended: Ce chat est terminé.
  end: Terminer le chat
  again: Nouveau chat
  form_sent: Formulaire envoyé
  next_page: Suivant
  previous_page: Précédent
  call: Nous appeler
  connected: Appel en cours
  on_hold: En attente
  hang_up: Raccrocher
  mute: Couper le micro
  keypad: Clavier
  captions: Sous-titres
  call_ended: Appel terminé
  back: Retour au chat
  call_failed: L’appel n’a pas pu aboutir.
  no_microphone: Autorisez ce site à utiliser votre micro, puis réessayez.
  attach: Joindre un fichier
  file_too_large: Un fichier ne peut pas dépasser 10 Mo.
  file_type: Envoyez une image, un document, un son ou une vidéo.
  too_many_files: Impossible d’envoyer d’autres fichiers.
