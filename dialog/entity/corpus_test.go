package entity

import (
	"encoding/json"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"
	"time"

	"trunkline/internal/dataset"
)

// score counts outcomes. A question is a set of readings that holds the right one.
type score struct{ right, asked, wrong, all int }

// add judges the first match that has a value or readings; no wanted values means that nothing should be found.
func (s *score) add(t *testing.T, text string, matches []Match, want ...string) {
	s.judge(t.Logf, text, matches, want)
}

func (s *score) judge(log func(string, ...any), text string, matches []Match, want []string) {
	matches = slices.DeleteFunc(slices.Clone(matches), func(m Match) bool { return m.Partial })
	wanted := func(value string) bool {
		return slices.ContainsFunc(want, func(w string) bool { return sameValue(value, w) })
	}
	s.all++
	switch {
	case len(want) == 0 && len(matches) == 0, slices.ContainsFunc(matches, func(m Match) bool { return wanted(m.Value) }):
		s.right++
	case slices.ContainsFunc(matches, func(m Match) bool { return slices.ContainsFunc(m.Readings, wanted) }):
		s.asked++
	case slices.ContainsFunc(matches, func(m Match) bool { return m.Value != "" }):
		s.wrong++
		log("wrong %q: %s, not %v", text, describe(matches), want)
	default:
		log("missed %q: %v", text, want)
	}
}

func sameValue(got, want string) bool {
	amount, _, _ := strings.Cut(got, " ")
	if _, isNumber := new(big.Rat).SetString(want); isNumber && decimalPattern.MatchString(amount) {
		return Definition{}.compare(amount, want) == 0
	}
	return strings.EqualFold(got, want)
}

type scores map[string]*score

func (s scores) of(name string) *score {
	if s[name] == nil {
		s[name] = &score{}
	}
	return s[name]
}

// require takes, for each name, the least percentage right or asked about, and the most wrong.
func (s scores) require(t *testing.T, limits map[string][2]int) {
	for name, limit := range limits {
		got := s.of(name)
		percent := func(n int) float64 { return 100 * float64(n) / float64(max(got.all, 1)) }
		t.Logf("score %s: of %d, %.1f%% right, %.1f%% asked, %.1f%% wrong", name, got.all, percent(got.right), percent(got.asked), percent(got.wrong))
		if percent(got.right+got.asked) < float64(limit[0]) || percent(got.wrong) > float64(limit[1]) {
			t.Errorf("%s is outside %v", name, limit)
		}
	}
}

func find(name, text string, env Env) []Match {
	e, _ := Builtin(name)
	return e.Find(text, env)
}

func decode[T any](t *testing.T, text string) (value T) {
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

// Many of these transcripts are misheard beyond repair, and then a faithful reading counts as wrong.
func TestCallersOfEVI(t *testing.T) {
	entities := map[string]*Entity{
		"postcode": compile(t, Definition{Type: "code", Pattern: `[A-Z]{1,2}\d[A-Z\d]?\d[A-Z]{2}`}),
		"dob":      compile(t, Definition{Type: "date", Prefer: "past", NeedsYear: true}),
		"name":     compile(t, Definition{Type: "name"}),
	}
	s := scores{}
	for _, row := range dataset.Index(t, "entities-phone-evi") {
		want := row["expected"]
		if row["label"] == "postcode" {
			want = strings.ReplaceAll(want, " ", "")
		}
		s.of(row["label"]).add(t, row["text"], entities[row["label"]].Find(row["text"], Env{Language: "en-GB", Now: tuesday, Asked: true}), want)
	}
	s.require(t, map[string][2]int{"postcode": {37, 19}, "dob": {78, 6}, "name": {55, 39}})
}

// This set labels each date apart from its sentence, so "the 1st to the 7th of June" counts as wrong when both are read in June.
func TestNLUPlusPlus(t *testing.T) {
	type slot struct{ Value json.RawMessage }
	type parts struct {
		Year, Month, Day, Hour, Minute int
		Amount                         json.Number
	}
	env := Env{Language: "en-GB", Now: time.Date(2022, 3, 15, 9, 0, 0, 0, time.UTC), Asked: true}
	s := scores{}
	for _, row := range dataset.Index(t, "slots-nlupp") {
		for name, slot := range decode[map[string]slot](t, row["slots"]) {
			kind, _, _ := strings.Cut(strings.Replace(name, "amount_of_", "", 1), "_")
			if !slices.Contains([]string{"date", "time", "money"}, kind) || !strings.HasPrefix(string(slot.Value), "{") {
				continue
			}
			v := decode[parts](t, string(slot.Value))
			want := map[string]string{
				"date": fmt.Sprintf("%d-%02d-%02d", v.Year, v.Month, v.Day), "time": fmt.Sprintf("%02d:%02d", v.Hour, v.Minute), "money": v.Amount.String(),
			}
			s.of(kind).add(t, row["text"], find(kind, row["text"], env), want[kind])
		}
	}
	s.require(t, map[string][2]int{"date": {85, 9}, "time": {93, 4}, "money": {97, 1}})
}

// This set counts "the last four months" in whole months, which is then wrong here. Periods without two ends are left out.
func TestPeriodsOfNLUPlusPlus(t *testing.T) {
	type day struct{ Year, Month, Day int }
	type slot struct{ Values json.RawMessage }
	write := func(d day) string { return fmt.Sprintf("%d-%02d-%02d", d.Year, d.Month, d.Day) }
	env := Env{Language: "en-GB", Now: time.Date(2022, 3, 15, 9, 0, 0, 0, time.UTC), Asked: false}
	s := scores{}
	for _, row := range dataset.Index(t, "slots-nlupp") {
		if given := decode[map[string]slot](t, row["slots"])["date_period"].Values; strings.Contains(string(given), `"absolute"`) {
			period := decode[struct{ From, To day }](t, string(given))
			s.of("period").add(t, row["text"], find("date_range", row["text"], env), write(period.From)+"/"+write(period.To))
		}
	}
	s.require(t, map[string][2]int{"period": {78, 16}})
}

// This set marks where a value is, not what it is. A sentence must give what its marked words give alone.
func TestRestaurants(t *testing.T) {
	s := scores{}
	for _, row := range dataset.Index(t, "slots-restaurants8k") {
		slots := decode[map[string]string](t, row["slots"])
		slots["name"] = strings.TrimSpace(slots["first_name"] + " " + slots["last_name"])
		for _, kind := range []string{"date", "time", "name"} {
			env := Env{Language: "en-GB", Now: time.Date(2018, 8, 10, 9, 0, 0, 0, time.UTC), Asked: true}
			want, label := []string{slots[kind]}, kind
			if alone := find(kind, slots[kind], env); kind != "name" && len(alone) > 0 {
				want = append(alone[0].Readings, alone[0].Value)
			} else if slots[kind] == "" {
				want, label = nil, "no "+kind
			}
			env.Asked = strings.Contains(row["requested"], kind)
			s.of(label).add(t, row["text"], find(kind, row["text"], env), slices.DeleteFunc(want, func(w string) bool { return w == "" })...)
		}
	}
	s.require(t, map[string][2]int{
		"date": {95, 1}, "time": {95, 1}, "name": {80, 2}, "no date": {97, 3}, "no time": {98, 1}, "no name": {99, 1},
	})
}

// Sets and relative ordinals are left out: no type here has such values.
func TestRecognizersText(t *testing.T) {
	type mention struct {
		Resolution struct {
			Value  any
			Values []struct{ Type, Value string }
		}
	}
	s := scores{}
	for _, row := range dataset.Index(t, "entities-recognizers") {
		now, _ := time.Parse("2006-01-02T15:04:05", row["reference_time"])
		env, kind := Env{Language: "en-US", Now: now}, row["label"]
		want := map[string][]string{}
		mentions := decode[[]mention](t, row["expected"])
		for _, m := range mentions {
			value := strings.NewReplacer("true", "yes", "false", "no").Replace(fmt.Sprint(m.Resolution.Value))
			if kind != "ordinal" || decimalPattern.MatchString(value) {
				want[kind] = append(want[kind], value)
			}
			for _, v := range m.Resolution.Values {
				date, clock, both := strings.Cut(v.Value, " ")
				if v.Type == "date" || v.Type == "datetime" && both {
					want["date"] = append(want["date"], date)
				}
				if v.Type == "time" || v.Type == "datetime" && both {
					want["time"] = append(want["time"], (clock + date)[:5])
				}
			}
		}
		if len(mentions) == 0 {
			want[kind] = nil
		}
		for kind, values := range want {
			if slices.Contains([]string{"number", "ordinal", "money", "email", "yes_no", "date", "time"}, kind) {
				env.Asked = kind == "yes_no"
				s.of(kind).add(t, kind+": "+row["text"], find(kind, row["text"], env), values...)
			}
		}
	}
	s.require(t, map[string][2]int{
		"number": {66, 11}, "ordinal": {85, 5}, "money": {78, 9}, "email": {85, 5}, "date": {69, 8}, "time": {72, 3},
	})
}

// This set ends some periods on the day after their last, and has its own hours for parts of the day. So a range of
// dates is right if it ends on either day, and a range of times is judged only where both of its times were said.
func TestRangesOfRecognizersText(t *testing.T) {
	type mention struct {
		Text       string
		Resolution struct {
			Values []struct{ Type, Start, End string }
		}
	}
	s := scores{}
	for _, row := range dataset.Index(t, "entities-recognizers") {
		now, _ := time.Parse("2006-01-02T15:04:05", row["reference_time"])
		want := map[string][]string{}
		for _, m := range decode[[]mention](t, row["expected"]) {
			for _, v := range m.Resolution.Values {
				end, err := time.Parse(time.DateOnly, v.End)
				switch {
				case v.Start == "" || v.End == "":
				case v.Type == "daterange" && err == nil:
					want["date_range"] = append(want["date_range"], v.Start+"/"+v.End, v.Start+"/"+writeEnd(end.AddDate(0, 0, -1)))
				case strings.HasSuffix(v.Type, "timerange") && strings.ContainsAny(m.Text, "0123456789"):
					minutes := func(end string) string { return strings.Replace(strings.TrimSuffix(end, ":00"), " ", "T", 1) }
					want["time_range"] = append(want["time_range"], minutes(v.Start)+"/"+minutes(v.End))
				}
			}
		}
		for kind, values := range want {
			s.of(kind).add(t, row["text"], find(kind, row["text"], Env{Language: "en-US", Now: now}), values...)
		}
	}
	s.require(t, map[string][2]int{"date_range": {52, 33}, "time_range": {65, 18}})
}

// A spoken form must give the same value as its written form.
func TestSpokenFormsOfNeMo(t *testing.T) {
	kinds := map[string]string{"cardinal": "number", "decimal": "number", "ordinal": "ordinal", "money": "money", "date": "date", "time": "time", "electronic": "email"}
	env := Env{Language: "en-US", Now: tuesday, Asked: true}
	s := scores{}
	for _, row := range dataset.Index(t, "spoken-to-written-nemo") {
		if kind := kinds[row["label"]]; kind != "" {
			if written := find(kind, row["expected"], env); len(written) == 1 && written[0].Value != "" {
				s.of("all").add(t, row["text"], find(kind, row["text"], env), written[0].Value)
			}
		}
	}
	s.require(t, map[string][2]int{"all": {97, 2}})
}
