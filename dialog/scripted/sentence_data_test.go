package scripted

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/embed"
	"trunkline/dialog/intent"
	"trunkline/internal/dataset"
	"trunkline/internal/models/modelstest"
	"trunkline/internal/yamlfile"
)

// understanderOf trains an agent with the embedded model, and returns a function that gives it a message.
func understanderOf(t *testing.T, intents yamlfile.Map[Intent]) func(text string) understander {
	def, profile := DefaultDefinition(), dialog.DefaultProfile()
	def.Intents = intents
	engine, err := New(t.Context(), &def, &profile, Services{Embedder: embed.NewMiniLM(modelstest.Open(t))})
	if err != nil {
		t.Fatal(err)
	}
	return func(text string) understander {
		input := dialog.Input{Kind: dialog.Text, Text: text, Now: time.Date(2022, 3, 15, 9, 0, 0, 0, time.UTC)}
		given := dialog.Turn{State: dialog.State{Language: profile.Language}, Input: input}
		return understander{&turn{Engine: engine, Turn: given, ctx: t.Context(), memory: &memory{}, memo: intent.Memo{}}}
	}
}

// share counts the messages for which something holds.
type share struct{ hits, all int }

func (s *share) add(hit bool) {
	s.all++
	if hit {
		s.hits++
	}
}

func (s *share) check(t *testing.T, what string, least, most float64) {
	t.Helper()
	percent := 100 * float64(s.hits) / float64(s.all)
	t.Logf("%s: %.1f%% of %d", what, percent, s.all)
	if percent < least || percent > most {
		t.Errorf("want %.1f%% to %.1f%%", least, most)
	}
}

// part picks the rows that are measured. Those at 0 were read while the examples were written, and these were not.
const part = 1

func TestRealAnswersAreTakenAsOffered(t *testing.T) {
	slots := yamlfile.Map[Slot]{{Key: "people", Value: Slot{Entity: "number"}}, {Key: "date", Value: Slot{Entity: "date"}}, {Key: "time", Value: Slot{Entity: "time"}}}
	hear := understanderOf(t, yamlfile.Map[Intent]{{Key: "book", Value: Intent{Utterances: []Utterances{{Text: []string{"book a table"}}}, Slots: slots}}})
	for set, askedFor := range map[string]func(dataset.Row) string{
		"slots-restaurants8k": func(row dataset.Row) string { return strings.Split(row["label"], ",")[0] },
		"slots-nlupp":         func(row dataset.Row) string { return strings.SplitN(row["slots"]+`""`, `"`, 3)[1] },
		"entities-phone-evi":  func(row dataset.Row) string { return strings.Replace(row["label"], "dob", "date", 1) },
	} {
		var kept share
		for i, row := range dataset.Index(t, set) {
			u := hear(row["text"])
			f := &form{script: u.scripts["book"], Question: askSlot, Slot: askedFor(row)}
			if i%3 != part || f.asked() == nil {
				continue
			}
			reader := slotReader(u)
			found := reader.read(f, row["text"])
			offered, err := reader.offered(f, found)
			if err != nil {
				t.Fatal(err)
			}
			if len(found.fills) > 0 {
				kept.add(len(offered.fills) >= len(found.fills))
			}
		}
		kept.check(t, set, 90, 100)
	}
}

// sampleAgent learns ten utterances each of every nth intent of a set, and returns other messages of those intents.
func sampleAgent(t *testing.T, set string, nth int) (hear func(string) understander, messages []intent.Example) {
	const learnt, tried = 10, 25
	rows := dataset.Index(t, set)
	rand.New(rand.NewPCG(4, 4)).Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
	var names []string
	texts := map[string][]string{}
	for _, row := range rows {
		if texts[row["label"]] == nil && row["label"] != "oos" {
			names = append(names, row["label"])
		}
		texts[row["label"]] = append(texts[row["label"]], row["text"])
	}
	var intents yamlfile.Map[Intent]
	for i, name := range names {
		if i%nth != part {
			continue
		}
		intents = append(intents, yamlfile.Entry[Intent]{Key: name, Value: Intent{Utterances: []Utterances{{Text: texts[name][:learnt]}}}})
		for _, text := range texts[name][learnt : learnt+tried] {
			messages = append(messages, intent.Example{Intent: name, Text: text})
		}
	}
	return understanderOf(t, intents), messages
}

func TestRealRequestsAreNeitherNegatedNorDivided(t *testing.T) {
	for set, nth := range map[string]int{"intents-banking77": 4, "intents-clinc150": 8} {
		hear, messages := sampleAgent(t, set, nth)
		var negated, divided share
		for _, m := range messages {
			reader := requestReader{hear(m.Text)}
			negated.add(reader.negates(reader.sentence(m.Text), m.Intent))
			divided.add(requestsIn(t, reader) != nil)
		}
		negated.check(t, set+" taken for a negation", 0, 2)
		divided.check(t, set+" taken for several requests", 0, 2)
	}
}

func TestTwoRealRequestsAreBothFound(t *testing.T) {
	hear, messages := sampleAgent(t, "intents-clinc150", 8)
	var both share
	random := rand.New(rand.NewPCG(5, 5))
	for range 200 {
		first, second := messages[random.IntN(len(messages))], messages[random.IntN(len(messages))]
		if text := first.Text + " and " + second.Text; first.Intent != second.Intent {
			both.add(slices.Equal(requestsIn(t, requestReader{hear(text)}), []string{first.Intent, second.Intent}))
		}
	}
	both.check(t, "both, in order", 75, 100)
}

func requestsIn(t *testing.T, reader requestReader) (intents []string) {
	whole, err := reader.classify()
	if err != nil {
		t.Fatal(err)
	}
	several, err := reader.several(whole)
	if err != nil {
		t.Fatal(err)
	}
	for _, v := range several {
		intents = append(intents, v.best())
	}
	return intents
}
