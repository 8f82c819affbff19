package scripted_test

import (
	"fmt"
	"strings"
	"testing"

	"trunkline/dialog"
)

func TestAFormIsFilledAndConfirmedInEachLanguage(t *testing.T) {
	const source = `
language: %s
intents:
  transfer:
    utterances: [%s]
    slots:
      who: {entity: name, prompt: "1?"}
      amount: {entity: money, prompt: "2?"}
      day: {entity: date, prompt: "3?"}
    confirm: ${who}, ${amount}, ${day}?
    response: Done.
`
	// The words are a request, a name, an amount, a date, a hedge, a yes, and a complaint about the date.
	for _, c := range []struct{ tag, utterance, name, words string }{
		{
			"en-GB", "transfer money", "Anna Smith",
			"I want to transfer money|my name is Anna Smith|forty two pounds fifty|the fifteenth of April|yes, but not yet|yes please|" +
				"no, the date is wrong",
		},
		{
			"es-ES", "hacer una transferencia", "Ana García",
			"quiero hacer una transferencia|me llamo Ana García|cuarenta y dos con cincuenta|el quince de abril|sí, pero todavía no|sí, es correcto|" +
				"no, la fecha está mal",
		},
		{
			"fr-FR", "faire un virement", "Marie Dupont",
			"je voudrais faire un virement|je m'appelle Marie Dupont|quarante-deux euros cinquante|le quinze avril|oui, mais pas encore|oui, c'est ça|" + //nolint:misspell // French
				"non, la date est fausse",
		},
		{
			"de-DE", "Geld überweisen", "Anna Müller",
			"ich möchte Geld überweisen|ich heiße Anna Müller|zweiundvierzig Euro fünfzig|am fünfzehnten April|ja, aber noch nicht|ja, das stimmt|" +
				"nein, das Datum ist falsch",
		},
		{
			"it-IT", "fare un bonifico", "Giulia Rossi",
			"vorrei fare un bonifico|mi chiamo Giulia Rossi|quarantadue euro e cinquanta|il quindici aprile|sì, ma non ancora|sì, è giusto|" +
				"no, la data è sbagliata",
		},
		{
			"pt-PT", "fazer uma transferência", "Ana Silva",
			"quero fazer uma transferência|chamo-me Ana Silva|quarenta e dois euros e cinquenta|quinze de abril|pois não|sim|" +
				"não, a data está errada",
		},
		{
			"nl-NL", "geld overmaken", "Anna de Vries",
			"ik wil geld overmaken|mijn naam is Anna de Vries|tweeënveertig euro vijftig|vijftien april|ja maar|ja, dat klopt|" +
				"nee, de datum klopt niet",
		},
		{
			"pl-PL", "zrobić przelew", "Anna Kowalska",
			"chcę zrobić przelew|nazywam się Anna Kowalska|czterdzieści dwa złote pięćdziesiąt groszy|piętnastego kwietnia|no|no tak|" +
				"nie, zła data",
		},
	} {
		t.Run(c.tag, func(t *testing.T) {
			words := strings.Split(c.words, "|")
			caller := dial(t, build(t, fmt.Sprintf(source, c.tag, c.utterance)), dialog.Web)
			for _, text := range words[:4] {
				caller.say(text)
			}
			if got, want := caller.understood(), "transfer amount=42.50 day=2027-04-15 who="+c.name; got != want {
				t.Errorf("got %q, want %q", got, want)
			}
			other := *caller
			if other.say(words[4]).heard() == "Done." {
				t.Errorf("%q is taken as a yes", words[4])
			}
			other = *caller
			if got := other.say(words[6]).heard(); got != "3?" {
				t.Errorf("%q is answered with %q", words[6], got)
			}
			if got := caller.say(words[5]).heard(); got != "Done." {
				t.Errorf("%q is answered with %q", words[5], got)
			}
		})
	}
}
