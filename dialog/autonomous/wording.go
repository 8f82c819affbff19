package autonomous

import "trunkline/dialog"

// wording is one of the engine's own responses, in the languages of the standard ones.
type wording struct{ name, en, es, fr, de string }

var (
	blockedWording = wording{
		"blocked",
		"Sorry, I can't help with that.",
		"Lo siento, no puedo ayudarle con eso.",
		"Pardon, je ne peux pas vous aider sur ce point.",
		"Entschuldigung, dabei kann ich nicht helfen.",
	}
	offTopicWording = wording{
		"off_topic",
		"Sorry, that is not something I can help with here. What else can I do for you?",
		"Lo siento, aquí no puedo ayudarle con eso. ¿Qué más puedo hacer por usted?",
		"Pardon, je ne peux pas vous aider sur ce sujet ici. Que puis-je faire d'autre ?",
		"Entschuldigung, dabei kann ich hier nicht helfen. Was kann ich sonst für Sie tun?",
	}
	noSourceWording = wording{
		"no_source",
		"Sorry, I don't have any information on that.",
		"Lo siento, no tengo información sobre eso.",
		"Pardon, je n'ai pas d'information à ce sujet.",
		"Entschuldigung, dazu habe ich keine Informationen.",
	}
	confirmWording = wording{
		"confirm",
		"Just to confirm: ${details}. Shall I go ahead?",
		"Para confirmar: ${details}. ¿Sigo adelante?",
		"Pour confirmer : ${details}. Puis-je continuer ?",
		"Zur Bestätigung: ${details}. Soll ich fortfahren?",
	}
	alreadyDoneWording = wording{
		"already_done",
		"I have already done this once.",
		"Ya lo he hecho una vez.",
		"Je l'ai déjà fait une fois.",
		"Das habe ich bereits einmal getan.",
	}
)

// sayOr says the author's own response, or else the engine's.
func (r *run) sayOr(own dialog.Response, w wording, values dialog.Values) (text string) {
	if len(own) == 0 {
		own = dialog.Plain(w.en, w.es, w.fr, w.de)
		own[1].Language, own[2].Language, own[3].Language = "es", "fr", "de"
	}
	return r.say(w.name, own, values)
}
