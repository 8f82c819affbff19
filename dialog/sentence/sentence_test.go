package sentence

import (
	"strings"
	"testing"

	"trunkline/language"
)

func TestClauses(t *testing.T) {
	for text, want := range map[string]string{
		"what do I owe and when are you open":             "what do I owe|when are you open",
		"Hi, I haven't lost my card, I just want my bill": "I haven't lost my card|I just want my bill",
		"i havent lost my card i just want my balance":    "i havent lost my card|i just want my balance",
		"Pay £1,200.50. Then, how can I leave?":           "Pay £1,200.50|how can I leave",
		"um, ok":                                          "",
	} {
		var got []string
		for _, c := range Read(language.For("en"), text).Clauses() {
			got = append(got, text[c.Start:c.End])
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q has %q, want %q", text, got, want)
		}
	}
}

func TestNegates(t *testing.T) {
	for _, c := range []struct{ language, name, utterances, negated, kept string }{
		{
			"en", "pay", "pay my bill|I want to make a payment",
			"I can't pay my bill|I cant afford to pay|don't pay it|I haven't paid|I'm not able to settle the bill|I can't make the payment|I don't have the money to pay|I've already paid|I'm not calling about my bill",
			"I'd like to pay|I'm not sure how to pay|no, pay my bill|I don't know what to pay|why not, let me pay",
		},
		{
			"en", "lost card", "I lost my card|my card was stolen|block my card",
			"I haven't lost my card|my card wasn't stolen|I don't want to freeze it|I never lost it", "I can't find my card|I don't have my card any more",
		},
		{"en", "lost card", "I lost my card|I can't find my card", "I haven't lost my card", "I can't find it|my card is not in my wallet"},
		{"en", "top up", "top up my phone|my credit doesn't show", "", "I can't top up"},
		{"en", "sign in", "I can't log in|help me log in|reset my password", "I don't want to reset anything", "I can't log in|I am unable to log on"},
		{"en", "delivery", "when will I receive my parcel|track my order", "", "I haven't received my parcel"},
		{"en", "leave", "cancel my subscription", "I don't want to cancel", "I don't want my subscription any more"},
		{
			"en", "gas emergency", "I can smell gas|there's a gas leak",
			"there is no gas leak|it's not an emergency|there's no smell of gas", "no, gas leak|there's no air, I smell gas|there is no hot water",
		},
		{"es", "pagar", "quiero pagar mi factura", "no puedo pagar mi factura|no quiero pagar", "no sé cómo pagar"},
		{"fr", "payer", "payer ma facture", "je ne peux pas payer ma facture", "je veux payer"},
		{"de", "bezahlen", "meine Rechnung bezahlen", "ich kann meine Rechnung nicht bezahlen", "ich möchte bezahlen"},
		{"de", "sperren", "meine Karte sperren", "sperren Sie meine Karte nicht|bitte nicht sperren", "ich finde meine Karte nicht"},
		{"fr", "annuler", "annuler ma commande", "n'annulez pas ma commande|annule pas ma commande|je ne veux pas l'annuler", "je n'en veux plus"},
		{"it", "pagare", "pagare la bolletta", "non riesco a pagare|non l'ho pagata|non voglio saldare", "non so come pagare"},
		{"pt", "pagar", "pagar a conta", "não consigo pagar|ainda não paguei", "não sei como pagar"},
		{"nl", "betalen", "mijn rekening betalen", "ik kan mijn rekening niet betalen|ik betaal die rekening niet", "ik weet niet hoe ik moet betalen"},
		{"pl", "zapłata", "chcę zapłacić rachunek", "nie mogę zapłacić|nie będę płacić|jeszcze nie zapłaciłam", "nie wiem jak zapłacić"},
	} {
		action := ActionOf(language.For(c.language), c.name, strings.Split(c.utterances, "|"))
		for want, texts := range map[bool]string{true: c.negated, false: c.kept} {
			for text := range strings.FieldsFuncSeq(texts, func(r rune) bool { return r == '|' }) {
				if Read(language.For(c.language), text).Negates(action) != want {
					t.Errorf("%q: want it to negate %s: %v", text, c.name, want)
				}
			}
		}
	}
}

func TestShapes(t *testing.T) {
	block := ActionOf(language.For("en"), "block", []string{"block my card"})
	for _, c := range []struct {
		holds   func(Sentence) bool
		yes, no string
	}{
		{Sentence.Asks, "um, and what's that?", "that is what I want"},
		{Sentence.Corrects, "oh no, make it four", "I have no card"},
		{Sentence.Declines, "no, that's all, thank you", "that's all wrong"},
		{Sentence.Courteous, "I think that's fine, thanks!", "I'm busy"},
		{Sentence.EndsWithDayPart, "ten p.m.", "morning at ten"},
		{func(s Sentence) bool { return s.Reverses(block) }, "unblock my card", "block it until Monday"},
	} {
		if !c.holds(Read(language.For("en"), c.yes)) || c.holds(Read(language.For("en"), c.no)) {
			t.Errorf("%q and %q are not told apart", c.yes, c.no)
		}
	}
	if got := strings.Join(Read(language.For("en"), "Well, don't say that now, thank you").Essence(), " "); got != "dont say that" {
		t.Errorf("the essence is %q", got)
	}
}
