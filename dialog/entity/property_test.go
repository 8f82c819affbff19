package entity

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"trunkline/internal/yamlfile"
	"trunkline/tts/spoken"
)

func everyEntity(t testing.TB) []*Entity {
	entities := []*Entity{
		compile(t, Definition{Pattern: `[A-Z]{2}-\d{2}`}),
		compile(t, Definition{Type: "code", Pattern: `[A-Z]\d{3}`}),
		compile(t, Definition{Values: Values{{"a and b", []string{"plan two", "Smith"}}}}),
	}
	for _, name := range Builtins() {
		entities = append(entities, compile(t, Definition{Type: name}))
	}
	return entities
}

var vocabulary = strings.Fields(`0 00 1 5 12 19 24 31 100 2027 99999999999999999999999999999999 . , : / - + @ $ € ( ) ' * ^ a b i o v oh and to for of the at
	dot in as one five twenty nineteen hundred thousand million quadrillion point minus half quarter thirds first th double dozen dollars cents
	March may Friday next last tomorrow days weeks hours ago from past pm noon not no yes sorry um name is Smith M é 北 ５ ` + "\xff \u0301" + `
	mil millones y medio de el un cent vingt zweihundert tausend einhalb komma uno las menos cuarto heures midi halb Uhr vor
	l'otto duecentotré e meno alle un'ora meia às segunda con half voor uur maandagmorgen za trzeciej po tydzień roku złotówkę milésimo`)

func TestMatchesAreWellFormed(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	entities, matched := everyEntity(t), map[*Entity]bool{}
	tags := []string{"en-US", "en-GB", "", "es", "fr", "de", "it", "pt", "nl", "pl", "ja"}
	for range 6000 {
		text := ""
		for range random.IntN(9) {
			text += vocabulary[random.IntN(len(vocabulary))] + "  "[:min(1, random.IntN(4))]
		}
		env := Env{Language: tags[random.IntN(len(tags))], Now: tuesday, Asked: random.IntN(2) == 0}
		RedactCards(text, nil)
		for _, e := range entities {
			e.Say(text, env)
			end := 0
			for _, m := range e.Find(text, env) {
				forms := slices.DeleteFunc([]bool{m.Value != "", len(m.Readings) > 1, m.Partial}, func(set bool) bool { return !set })
				if m.Start < end || m.End <= m.Start || m.Text != text[m.Start:m.End] || len(forms) != 1 {
					t.Fatalf("%s in %q, %+v: %+v", e.Type(), text, env, m)
				}
				end, matched[e] = m.End, true
			}
		}
	}
	for _, e := range entities {
		if !matched[e] {
			t.Errorf("no text had a match of %s", e.Type())
		}
	}
}

func TestNumberWordsReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 2000 {
		n := random.Uint64N(1e17) >> random.IntN(57)
		words := spoken.Text(strconv.FormatUint(n, 10)+".5", "en") // the fraction keeps a long number from being said digit by digit
		if got := describe(find("number", words, Env{})); got != strconv.FormatUint(n, 10)+".5" {
			t.Fatalf("%q read as %s", words, got)
		}
	}
}

func TestDefinitions(t *testing.T) {
	for source, want := range map[string]string{
		`{type: digits, length: 8}`:                   "",
		`{type: number, min: 1, max: 2.5}`:            "",
		`{type: date, min: 2027-01-01}`:               "",
		`{type: time, min: 09:00}`:                    "",
		`{values: [a, 2]}`:                            "",
		`{values: {a: [b], c: d, e: }}`:               "",
		`{values: [{value: a, synonyms: [b]}, c: d]}`: "",
		`{type: digit}`:                               "type",
		`{type: date, length: 8}`:                     "length",
		`{type: code, min_length: 5, max_length: 4}`:  "min_length",
		`{type: regex}`:                               "pattern",
		`{pattern: "("}`:                              "pattern",
		`{type: time, max: "5pm"}`:                    "max",
		`{type: number, min: 10, max: 9}`:             "min",
		`{values: [a, a]}`:                            "values",
		`{type: date, prefer: soon}`:                  "prefer",
		`{type: digits, length: 65}`:                  "length",
		`{type: digits, length: 4, max_length: 5}`:    "length",
		`{type: list}`:                                "values",
		`{values: ['?']}`:                             "values",
		`{type: money, currency: dollars}`:            "currency",
	} {
		var def Definition
		file := yamlfile.Parse("entity", []byte(source))
		file.Decode(&def)
		got := ""
		def.Check(func(path, _ string) { got += path })
		if _, err := Compile(def); file.Err() != nil || got != want || (err == nil) != (want == "") {
			t.Errorf("%s: problems at %q; %v; %v", source, got, file.Err(), err)
		}
	}
}

func TestTheQuickCheckForCardsMissesNone(t *testing.T) {
	words := slices.Concat(slices.Sorted(maps.Keys(allDigitWords(nil).most)), strings.Fields("and et und y - , 4 41 411 zweihundertdrei centotto l'otto die fois e"))
	common := strings.Fields("four twenty double triple hundred cent oh to for a and 4 41 4111 vingt quatre mille sto")
	random, cards := rand.New(rand.NewPCG(1, 1)), 0
	for range 30_000 {
		said := make([]string, 2+random.IntN(9))
		for i := range said {
			from := [][]string{words, common, common}[random.IntN(3)]
			said[i] = from[random.IntN(len(from))]
		}
		text := strings.Join(said, " ")
		if redacted := redactCards(text, nil); redacted != text {
			cards++
			if RedactCards(text, nil) != redacted {
				t.Errorf("%q is missed", text)
			}
		}
	}
	if cards < 20 {
		t.Errorf("only %d cards were tried", cards)
	}
}

const request = "I'd like to move two hundred dollars from 2438 3281 on the fifth of March at half past three"

func BenchmarkFind(b *testing.B) {
	for _, e := range everyEntity(b) {
		b.Run(e.Type(), func(b *testing.B) {
			for b.Loop() {
				e.Find(request, Env{Language: "en-US", Now: tuesday, Asked: true})
			}
		})
	}
}

func BenchmarkRedactCards(b *testing.B) {
	for b.Loop() {
		RedactCards(request, nil)
	}
}

// The time for each byte should not grow with the text.
func BenchmarkRepetition(b *testing.B) {
	entities := everyEntity(b)
	for _, word := range []string{"1 ", "1.", "a ", "oh ", "one hundred ", "Smith ", ", ", "a.", "a week after "} {
		for _, count := range []int{500, 4000} {
			text := strings.Repeat(word, count)
			b.Run(word+strconv.Itoa(count), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					RedactCards(text, nil)
					for _, e := range entities {
						e.Find(text, Env{Language: "en-US", Now: tuesday, Asked: true})
					}
				}
			})
		}
	}
}
