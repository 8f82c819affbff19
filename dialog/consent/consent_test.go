package consent

import (
	"strings"
	"testing"

	"trunkline/internal/dataset"
)

func TestAnswers(t *testing.T) {
	for _, c := range []struct{ language, question, yes, notYes string }{
		{
			"en", "Shall I cancel Tuesday's visit?",
			`yes|Yes?|yes please|That sounds good to me|The details are correct|yes, cancel it|okay, cancel the visit|please do|please|go ahead|sure, no problem
			|yes I want to cancel it|👍🏽|sí|yes I do|yes, thanks, bye|uh-huh|that'd be great|yes if you don't mind|I'm afraid so|I think that's best|yes, that's what I want|it's fine, cancel it|yes, and what are your opening hours?`,
			`right, I need to ask my wife first|okay, I'll call you back|fine, leave it as it is|yes I want to keep it|yes I want the visit|yes I want it
			|Tuesday is fine|okay I'm good|okay we'll confirm|ok I will do it|yes, but not yet|yes if it's free|is that right|right?|are you sure
			|yeah right|okay, bye|yes, is there a fee?|yes, what address is it going to?|yes 👎|yes, Wednesday|that isn't right|I think so|I guess
			|I didn't say yes|thank you|sure, in a minute|ok one second|yes no|correct me if I'm wrong|great, another charge|ok so what now|okay so|yes, and|right, I need to
			|that's okay thanks|you're all right|that makes sense|cancel|it's fine|I'm sure it's okay|all good thanks|right...|okay…|yes ❌|`,
		},
		{
			"en", "From Paris to Rome for 2 people at 4 pm. Shall I book a flight?",
			`yes, book it|yes, to Rome|yes, 2 people|Rome is fine|I'll take it|that's what I want|yes please book the tickets`,
			`yes, from Rome|yes, from Rome to Paris|yes, 4 people|yes, at 2 pm|yes, for 4|fine, cancel it|yes, and a hotel|I'll book it|yes, 3|it's fine as it is|yes, make it 4|yes, 4|okay, send the details|information please`,
		},
		{"en", "Let me check first. Say yes to order, or cancel to stop.", `yes|okay`, `okay, let me check first|okay, cancel|okay stop`},
		{"en", "2 coffees without milk?", `yes, without milk|yes, two`, `yes, milk please|yes, with milk|yes, just one|yes, 100|yes, all of them`},
		{
			"es", "¿Cancelo la visita del martes?",
			`sí|si|vale|sí, por favor|me parece bien|sí, cancélela|de acuerdo, gracias|los datos son correctos|yes`,
			`vale, lo consulto con mi mujer|sí, quiero la visita|bueno, déjelo|si es gratis|vale, luego llamo|así está bien|no|¿está bien?`,
		},
		{
			"fr", "J'annule la visite de mardi ?",
			`oui|d'accord, merci|ça me convient|oui, annulez|c'est bon|tout à fait|oui, annulez-la.|je veux bien|oui c'est bon merci|bon, d'accord`,
			`d'accord, je vous rappelle|oui, je veux la garder|c'est bien comme ça|si c'est bon|oui mais pas maintenant|non|ah bon|bon|ça ira, merci|c'est bon merci|oui, la`,
		},
		{
			"de", "Soll ich den Termin am Dienstag stornieren?",
			`ja|ja, ich möchte den Termin stornieren|ja bitte|das passt|ja, stornieren|klingt gut|die Angaben sind richtig`,
			`okay, ich frage erst meine Frau|gut, lassen Sie es|schon gut|ja, ich will den Termin|ist das richtig|nein|na ja|alles gut, danke`,
		},
		{"es", "¿Pago 40 euros el martes?", `sí, es correcto|si esta bien|sí, páguelo`, `no, super|no, ok|no, perfecto|vale, si es el martes|creo que sí`},
		{"fr", "Vous ne voulez pas d'assurance, c'est bien ça ?", `oui|c'est ça`, `si|mais si|peut-être bien`},
		{"de", "Sie möchten keine Versicherung, richtig?", `ja genau|stimmt`, `doch|doch, gerne|ja, aber|jein|geht das|ja schon`},
		{"de", "Soll ich buchen?", `doch, gerne|ja, buchen Sie das bitte|ja ja`, `doch nicht|ja, vielleicht`},
		{
			"it", "Annullo la visita di martedì?", `sì|si|sì, grazie|va bene|certo, proceda pure|sì, la annulli|è tutto corretto|d'accordo|ok`,
			`no|no, va bene|va bene così|sì, ma non ora|si vedrà|si può|forse|sì, se è gratis|va bene, chiedo a mia moglie|sì, la voglio|magari|grazie`,
		},
		{
			"pt", "Cancelo a visita de terça?", `sim|sim, por favor|pode ser|está certo|tá bom|isso|isso mesmo|sim, pode cancelar|claro que sim`,
			`não|no|no, ok|pois não|pois sim|pois|sim, mas depois|acho que sim|sim, quero a visita|pode deixar|está bem assim|sim, no sábado|e|já|obrigado`,
		},
		{
			"nl", "Zal ik de afspraak van dinsdag annuleren?", `ja|ja hoor|ja graag|is goed|dat klopt|doe maar|ja, doe dat maar|prima|ja, annuleren|akkoord`,
			`nee|ja maar|ja, maar niet nu|nou ja|laat maar|is dat goed|het is goed zo|ja, als het gratis is|oké, ik vraag het mijn vrouw|ik denk het wel`,
		},
		{
			"pl", "Czy odwołać wizytę?", `tak|ok|no tak|no dobrze|no jasne|tak, proszę|zgadza się|zgadza sie|tak, odwołaj|tak, prosze odwolac wizyte|może być|yes`,
			`nie|no|no nie|no nie wiem|ok, zapytam żonę|pewnie tak|chyba tak|tak, ale jutro|dziękuję|może|tak, chcę wizytę|no i|ja|czy tak`,
		},
		{"pl", "Czy umówić wizytę?", `proszę umówić|tak, zarezerwuj`, `chcę informacje|chcę zapłacić|dobrze, zapłacić`},
		{"es", "¿Reservo el martes?", `resérvelo|vale, reserve|sí, apúntelo`, `sí, quiero información|pagar|vale, pagar`},
		{"zh", "要取消周二的预约吗？", `好的|是的，取消|对，谢谢`, `好的，改成周三|不取消|好吗`},
		{"hi", "क्या २ टिकट बुक करें?", `हाँ|हाँ, 2 टिकट|हाँ, २ टिकट`, `हाँ, ३ टिकट|हैं`},
		{"en", "Shall I order a new phone?", `oui|ja`, `SIM|no, super|da|no dobra|già`},
	} {
		for want, answers := range map[bool]string{true: c.yes, false: c.notYes} {
			for answer := range strings.SplitSeq(answers, "|") {
				if got := Read(answer, Question{Text: c.question, Language: c.language}); (got.Verdict == Yes) != want {
					t.Errorf("to %q, %q is a yes: %v", c.question, strings.TrimSpace(answer), !want)
				}
			}
		}
	}
}

func TestAValueCountsHoweverItIsWorded(t *testing.T) {
	question := Question{Text: "A table on 5 January?", Language: "en", Values: []string{"next Tuesday"}}
	for answer, want := range map[string]Verdict{"yes, for next Tuesday": Yes, "next Tuesday": Repeats, "yes, not next Tuesday": NotYes} {
		if got := Read(answer, question).Verdict; got != want {
			t.Errorf("%q is %v, want %v", answer, got, want)
		}
	}
}

func TestRealAnswers(t *testing.T) {
	total, agreed := map[string]float64{}, map[string]float64{}
	for _, row := range dataset.Index(t, "answers-sgd") {
		total[row["label"]]++
		if Read(row["text"], Question{Text: row["asked"], Language: "en"}).Verdict == Yes {
			agreed[row["label"]]++
		}
	}
	yeses, refusals := agreed["yes"]/total["yes"], (agreed["no"]+agreed["change"])/(total["no"]+total["change"])
	t.Logf("agreed: %.1f%% of yeses, %.2f%% of refusals and changes, and %.0f yeses with a question", 100*yeses, 100*refusals, agreed["yes_and_question"])
	if yeses < 0.95 || refusals > 0.003 {
		t.Error("want at least 95% of yeses, and at most 0.3% of refusals and changes")
	}
}

func BenchmarkRead(b *testing.B) {
	for b.Loop() {
		Read("okay, I need to ask my wife first", Question{Text: "Shall I cancel Tuesday's visit?", Language: "en"})
	}
}
