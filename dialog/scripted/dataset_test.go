package scripted

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/entity"
	"trunkline/internal/dataset"
	"trunkline/internal/yamlfile"
)

// filler reads texts into one form, whose roles are learnt from annotated utterances.
type filler struct {
	turn   *turn
	script *script

	right, asked, wrong, missed int
}

func newFiller(t *testing.T, slots map[string]string, utterances []string) *filler {
	in := Intent{Utterances: []Utterances{{Text: utterances}}}
	for _, name := range slices.Sorted(maps.Keys(slots)) {
		in.Slots = append(in.Slots, yamlfile.Entry[Slot]{Key: name, Value: Slot{Entity: slots[name]}})
	}
	def, profile := DefaultDefinition(), dialog.DefaultProfile()
	def.Intents = yamlfile.Map[Intent]{{Key: "book", Value: in}}
	engine, err := New(t.Context(), &def, &profile, Services{})
	if err != nil {
		t.Fatal(err)
	}
	given := dialog.Turn{State: dialog.State{Language: "en-GB"}, Input: dialog.Input{Now: time.Date(2022, 3, 15, 9, 0, 0, 0, time.UTC)}}
	return &filler{turn: &turn{Engine: engine, Turn: given, memory: new(memory)}, script: engine.scripts["book"]}
}

// score compares what a text fills with each slot's acceptable values. A slot with none accepts any.
func (f *filler) score(t *testing.T, text, asked string, want map[string][]string) {
	open := &form{script: f.script}
	if f.script.slot(asked) != nil {
		open.Question, open.Slot = askSlot, asked
	}
	for _, found := range (slotReader{f.turn}).read(open, text).fills {
		values, wanted := want[found.slot.name]
		delete(want, found.slot.name)
		accepts := func(value string) bool { return len(values) == 0 || slices.Contains(values, value) }
		switch {
		case wanted && found.Value != "" && accepts(found.Value):
			f.right++
		case wanted && slices.ContainsFunc(found.Readings, accepts):
			f.asked++
		default:
			f.wrong++
			if testing.Verbose() {
				t.Logf("wrong: %q (asked %s) gave %s=%s%s, want %v", text, asked, found.slot.name, found.Value, found.Readings, values)
			}
		}
	}
	if f.missed += len(want); len(want) > 0 && testing.Verbose() {
		t.Logf("missed: %q (asked %s) lacks %v", text, asked, want)
	}
}

// check counts a question that offers the right value as finding it.
func (f *filler) check(t *testing.T, leastPrecision, leastRecall float64) {
	found := float64(f.right + f.asked)
	precision, recall := found/(found+float64(f.wrong)), found/(found+float64(f.missed))
	t.Logf("%d right, %d asked about, %d wrong, %d missed: precision %.3f, recall %.3f", f.right, f.asked, f.wrong, f.missed, precision, recall)
	if precision < leastPrecision || recall < leastRecall {
		t.Errorf("want a precision of %.2f and a recall of %.2f", leastPrecision, leastRecall)
	}
}

// The set marks spans, not values, so a slot is right if it has the value that its span has alone.
func TestSlotFillingOnRestaurants8k(t *testing.T) {
	rows := dataset.Index(t, "slots-restaurants8k")
	slots := map[string]string{"people": "number", "date": "date", "time": "time"}
	f := newFiller(t, slots, []string{"a table for [4](people) people", "book [Friday](date) at [7 pm](time)", "there are [5](people) of us"})
	for _, row := range rows {
		var spans map[string]string
		if err := json.Unmarshal([]byte(row["slots"]), &spans); err != nil {
			t.Fatal(err)
		}
		want := map[string][]string{}
		for name, span := range spans {
			if sl := f.script.slot(name); sl != nil {
				want[name] = valuesOf(sl.entity.Find(span, f.turn.env(true)))
			}
		}
		f.score(t, row["text"], strings.Split(row["requested"], ",")[0], want)
	}
	f.check(t, 0.92, 0.86)
}

func valuesOf(matches []entity.Match) []string {
	var values []string
	for _, match := range matches {
		values = append(append(values, match.Value), match.Readings...)
	}
	return values
}

type nluSlot struct {
	Text  string
	Value json.RawMessage
}

// Roles are learnt from the first four folds, and tried on the rest.
func TestSlotFillingOnNLUPlusPlus(t *testing.T) {
	slots := map[string]string{
		"date": "date", "date_from": "date", "date_to": "date", "time": "time", "time_from": "time", "time_to": "time",
		"adults": "number", "kids": "number", "people": "number", "rooms": "number",
	}
	var utterances []string
	wants := map[string]map[string][]string{}
	for _, row := range dataset.Index(t, "slots-nlupp") {
		var marked map[string]nluSlot
		if err := json.Unmarshal([]byte(row["slots"]), &marked); err != nil {
			t.Fatal(err)
		}
		text, want := row["text"], map[string][]string{}
		for _, name := range slices.Sorted(maps.Keys(marked)) {
			if slots[name] != "" {
				text = strings.Replace(text, marked[name].Text, "["+marked[name].Text+"]("+name+")", 1)
				want[name] = []string{marked[name].written(slots[name])}
			}
		}
		switch fold, _ := strconv.Atoi(row["fold"]); {
		case row["domain"] != "hotels" || len(want) != len(marked):
		case fold < 4:
			utterances = append(utterances, text)
		default:
			wants[row["text"]] = want
		}
	}
	f := newFiller(t, slots, utterances)
	for text, want := range wants {
		f.score(t, text, "", want)
	}
	f.check(t, 0.78, 0.33)
}

func (s nluSlot) written(kind string) string {
	var v struct{ Year, Month, Day, Hour, Minute int }
	if json.Unmarshal(s.Value, &v) != nil {
		return string(s.Value)
	}
	if kind == "date" {
		return fmt.Sprintf("%d-%02d-%02d", v.Year, v.Month, v.Day)
	}
	return fmt.Sprintf("%02d:%02d", v.Hour, v.Minute)
}
