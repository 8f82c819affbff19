package builtin

import (
	"context"
	"maps"
	"slices"
	"strings"
	"testing"

	"trunkline/dialog/embed"
	"trunkline/internal/models/modelstest"
	"trunkline/language"
)

func embedded(t testing.TB) Source {
	return Source{Language: "en-GB", Embedder: embed.NewMiniLM(modelstest.Open(t))}
}

func intents(t testing.TB, source Source) *Intents {
	t.Helper()
	in, err := NewIntents(t.Context(), source)
	if err != nil {
		t.Fatal(err)
	}
	return in
}

func find(t testing.TB, in *Intents, text string) Match {
	t.Helper()
	match, err := in.Find(t.Context(), text, nil)
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func judge(t testing.TB, newJudge func(context.Context, Source) (*Judge, error), source Source) *Judge {
	t.Helper()
	j, err := newJudge(t.Context(), source)
	if err != nil {
		t.Fatal(err)
	}
	return j
}

func fits(t testing.TB, j *Judge, text string) bool {
	t.Helper()
	fit, err := j.Fits(t.Context(), text, nil)
	if err != nil {
		t.Fatal(err)
	}
	return fit
}

func expect(t *testing.T, source Source, wanted map[Name]string) {
	t.Helper()
	in := intents(t, source)
	for name, texts := range wanted {
		for text := range strings.SplitSeq(texts, " | ") {
			if got := find(t, in, text); got.Name != name {
				t.Errorf("%s: %q is %v, want %q", source.Language, text, got, name)
			}
		}
	}
}

func TestWordingsThatAreNoExample(t *testing.T) {
	expect(t, embedded(t), map[Name]string{
		Repeat:    "sorry, I missed that | could you say the last bit again | I didn't quite hear you",
		Slower:    "could you speak a little more slowly | whoa, slow down | you talk too fast for me",
		Cancel:    "oh just forget about all this | never mind then | I don't want to do this anymore",
		StartOver: "can we start this again from the very beginning | scrap all that and start over",
		GoBack:    "go back one question | can I change my previous answer | take me back a step",
		Person: "just get me a bloody human | I want a living breathing person | stop wasting my time and connect me to staff | " +
			"my bill is wrong and I want to speak to someone about it | páseme con un operador | passez-moi un conseiller s'il vous plaît",
		Wait:     "Give me two minutes | hang on, I need to find my glasses | one sec, grabbing my wallet | give me ten seconds",
		Ready:    "ok, got it | right, I've found it now | okay I'm back now",
		Why:      "why do you need that? | what do you need my phone number for | why would you want to know",
		DontKnow: "I don't have it | I really couldn't say | where would I find that number | haven't got it on me, sorry | I honestly don't remember",
		AskFirst: "May I ask something first? | can I just ask a quick question | before we do that, I have a question",
		Robot:    "are you a robot | wait, is this an actual person? | am I speaking to an AI",
		"": "cancel my gym membership | I don't want to speak to an agent | somebody has taken money from my account | I can smell gas | " +
			"why is my payment late | I need to pay my bill | Acacia Avenue | the person before me left a card | Tuesday would suit us | " +
			"I have lost my card | I don't know my balance | no, I don't need to talk to anyone | yes please | Station Road",
	})
}

func TestByWordingAlone(t *testing.T) {
	expect(t, Source{Language: "en"}, map[Name]string{
		Repeat: "um, could you please repeat that | pardon?", Wait: "let me find my account number | hold on a second while I look",
		Person:   "just get me a bloody human | can I talk to a live representative about my order | quiero hablar con una persona",
		Language: "en español, por favor", "": "cancel my order | I don't want to talk to a person | a table for two people | what is my balance",
	})
	expect(t, Source{Language: "es-MX"}, map[Name]string{
		Person: "páseme con un operador | por favor quiero hablar ya con un agente humano | I want to talk to a person", Robot: "¿eres un robot?",
		DontKnow: "pues no lo sé", "": "quiero pagar mi factura | cancelar mi cita",
	})
	expect(t, Source{Language: "fr"}, map[Name]string{Person: "je souhaite parler à un conseiller", Slower: "moins vite, s'il vous plaît", "": "quel est mon solde"})
	expect(t, Source{Language: "de"}, map[Name]string{Person: "kann ich bitte mit einem Mitarbeiter sprechen", Repeat: "wie bitte?", "": "wie ist mein Kontostand"})
	expect(t, Source{Language: "it"}, map[Name]string{Person: "operator", "": "vorrei pagare la bolletta"})
}

func TestOtherLanguagesCountOnlyForAPersonOrIfTheAgentSpeaksThem(t *testing.T) {
	expect(t, Source{Language: "en"}, map[Name]string{Person: "chcę rozmawiać z konsultantem | 转人工", "": "mens | ember | ecco"})
	expect(t, Source{Language: "en", Others: []string{"es"}}, map[Name]string{Wait: "un momento"})
}

func TestEveryWholeLanguageHasEveryIntent(t *testing.T) {
	var names []string
	for _, name := range Names() {
		names = append(names, string(name))
	}
	slices.Sort(names)
	for code := range strings.FieldsSeq("en es fr de it pt nl pl") {
		l := language.For(code)
		if got := slices.Sorted(maps.Keys(l.Builtins().Intents)); !slices.Equal(got, names) {
			t.Errorf("%s has %v, want %v", l.Code, got, names)
		}
	}
}

func TestNamedLanguage(t *testing.T) {
	for text, want := range map[string]string{"not English, Spanish please": "es", "auf Französisch": "fr", "in Klingon": ""} {
		if got := NamedLanguage(text, nil); got != want {
			t.Errorf("%q names %q, want %q", text, got, want)
		}
	}
}

func TestJudges(t *testing.T) {
	source := embedded(t)
	for _, c := range []struct {
		judge              *Judge
		fitting, unfitting string
	}{
		{
			judge(t, NewValueJudge, source),
			"I think X would suit us | we could pop in X | X is fine by me | there'll be X of us altogether | I'm around X",
			"I'm busy X | X is hopeless for me | I couldn't possibly do X | I've got a wedding X | I rang you X | we're not here X",
		},
		{
			judge(t, NewNameJudge, source),
			"it's Oluwaseun | Hope Springer | I'm Dawn | Mr Strong | it's Penny | Ernest",
			"It's urgent | it's critical | I'm furious | this is absurd | I'm starving | it's a secret",
		},
		{
			judge(t, NewDescriptionJudge, source),
			"What's the matter? | Please describe the fault. | What would you like me to pass on? | Why do you want to cancel? | Tell me what you saw. | What is the issue?",
			"Which street? | What's your employer's name? | Which village are you in? | What is the first line of your address? | Which plan?",
		},
	} {
		for want, texts := range map[bool]string{true: c.fitting, false: c.unfitting} {
			for text := range strings.SplitSeq(texts, " | ") {
				if fits(t, c.judge, text) != want {
					t.Errorf("%q: want it to fit: %v", text, want)
				}
			}
		}
	}
}

// Most messages have no built-in intent, and each one that no intent of the author's is sure of is searched.
func BenchmarkFindByWording(b *testing.B) {
	in := intents(b, Source{Language: "en"})
	b.ReportAllocs()
	for b.Loop() {
		find(b, in, "can you tell me how much I spent on groceries last month, and on fuel")
	}
}
