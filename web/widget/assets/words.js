// What the widget itself says, in the languages of the agents' standard responses.

const english = {
  title: "Can we help?", open: "Open chat", close: "Minimise chat", unread: "new messages", conversation: "Conversation",
  message: "Type a message", send: "Send", sending: "Sending…", failed: "Not sent", tooLong: "A message can have 2,000 characters.",
  you: "You", agent: "AI assistant", operator: "Operator", typing: "Typing", helpful: "Helpful", unhelpful: "Not helpful",
  connecting: "Connecting…", reconnecting: "Reconnecting…", unavailable: "Chat is not available right now.", retry: "Try again",
  waiting: "Waiting for a person", position: "You are number # in the queue.",
  elsewhere: "This chat is open in another tab.", here: "Continue here", reallyEnd: "End this chat?", yes: "Yes, end it", no: "No",
  ended: "This chat has ended.", end: "End chat", again: "Start a new chat", formSent: "Form sent",
  call: "Call us", connected: "On a call", hangUp: "Hang up", mute: "Mute", keypad: "Keypad", captions: "Captions", callEnded: "Call ended", back: "Back to chat",
  callFailed: "The call could not be connected.", noMicrophone: "Allow this site to use your microphone, then try again.",
};

/** @typedef {typeof english} Words */

/** @type {Record<string, Words>} */
const translations = {
  en: english,
  es: {
    title: "¿Podemos ayudarle?", open: "Abrir el chat", close: "Minimizar el chat", unread: "mensajes nuevos", conversation: "Conversación",
    message: "Escriba un mensaje", send: "Enviar", sending: "Enviando…", failed: "No enviado", tooLong: "Un mensaje admite 2000 caracteres.",
    you: "Usted", agent: "Asistente de IA", operator: "Operador", typing: "Escribiendo", helpful: "Útil", unhelpful: "No es útil",
    connecting: "Conectando…", reconnecting: "Reconectando…", unavailable: "El chat no está disponible ahora.", retry: "Reintentar",
    waiting: "Esperando a una persona", position: "Es el número # de la cola.",
    elsewhere: "Este chat está abierto en otra pestaña.", here: "Seguir aquí", reallyEnd: "¿Terminar este chat?", yes: "Sí, terminar", no: "No",
    ended: "Este chat ha terminado.", end: "Terminar el chat", again: "Empezar otro chat", formSent: "Formulario enviado",
    call: "Llámenos", connected: "En llamada", hangUp: "Colgar", mute: "Silenciar", keypad: "Teclado", captions: "Subtítulos", callEnded: "Llamada finalizada", back: "Volver al chat",
    callFailed: "No se pudo conectar la llamada.", noMicrophone: "Permita que este sitio use su micrófono y vuelva a intentarlo.",
  },
  fr: {
    title: "Besoin d’aide ?", open: "Ouvrir le chat", close: "Réduire le chat", unread: "nouveaux messages", conversation: "Conversation",
    message: "Écrivez un message", send: "Envoyer", sending: "Envoi…", failed: "Non envoyé", tooLong: "Un message est limité à 2 000 caractères.",
    you: "Vous", agent: "Assistant IA", operator: "Conseiller", typing: "En train d’écrire", helpful: "Utile", unhelpful: "Pas utile",
    connecting: "Connexion…", reconnecting: "Reconnexion…", unavailable: "Le chat est indisponible pour le moment.", retry: "Réessayer",
    waiting: "En attente d’un conseiller", position: "Vous êtes en position # dans la file.",
    elsewhere: "Ce chat est ouvert dans un autre onglet.", here: "Continuer ici", reallyEnd: "Terminer ce chat ?", yes: "Oui, terminer", no: "Non",
    ended: "Ce chat est terminé.", end: "Terminer le chat", again: "Nouveau chat", formSent: "Formulaire envoyé",
    call: "Nous appeler", connected: "Appel en cours", hangUp: "Raccrocher", mute: "Couper le micro", keypad: "Clavier", captions: "Sous-titres", callEnded: "Appel terminé", back: "Retour au chat",
    callFailed: "L’appel n’a pas pu aboutir.", noMicrophone: "Autorisez ce site à utiliser votre micro, puis réessayez.",
  },
  de: {
    title: "Können wir helfen?", open: "Chat öffnen", close: "Chat minimieren", unread: "neue Nachrichten", conversation: "Unterhaltung",
    message: "Nachricht schreiben", send: "Senden", sending: "Wird gesendet…", failed: "Nicht gesendet", tooLong: "Eine Nachricht darf 2.000 Zeichen haben.",
    you: "Sie", agent: "KI-Assistent", operator: "Kundenservice", typing: "Schreibt", helpful: "Hilfreich", unhelpful: "Nicht hilfreich",
    connecting: "Verbinden…", reconnecting: "Neu verbinden…", unavailable: "Der Chat ist gerade nicht verfügbar.", retry: "Erneut versuchen",
    waiting: "Warten auf den Kundenservice", position: "Sie sind Nummer # in der Warteschlange.",
    elsewhere: "Dieser Chat ist in einem anderen Tab geöffnet.", here: "Hier fortsetzen", reallyEnd: "Diesen Chat beenden?", yes: "Ja, beenden", no: "Nein",
    ended: "Dieser Chat ist beendet.", end: "Chat beenden", again: "Neuen Chat starten", formSent: "Formular gesendet",
    call: "Anrufen", connected: "Im Gespräch", hangUp: "Auflegen", mute: "Stumm", keypad: "Tasten", captions: "Untertitel", callEnded: "Anruf beendet", back: "Zurück zum Chat",
    callFailed: "Der Anruf konnte nicht verbunden werden.", noMicrophone: "Erlauben Sie dieser Website den Zugriff auf Ihr Mikrofon und versuchen Sie es erneut.",
  },
};

/**
 * @param {string} language A tag such as es-MX.
 * @returns {[string, Words]} The nearest language that the widget has, and its words.
 */
export function wordsFor(language) {
  const base = language.toLowerCase().split("-")[0];
  return Object.hasOwn(translations, base) ? [base, translations[base]] : ["en", english];
}
