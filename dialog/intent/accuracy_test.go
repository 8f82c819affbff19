package intent

import (
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"trunkline/dialog/embed"
	"trunkline/internal/dataset"
	"trunkline/internal/models/modelstest"
)

// holdout is examples to train on and others to try. The sets' published test splits are not used.
type holdout struct{ train, test []Example }

// read returns a table's examples, or only those that have a value in a column.
func read(t testing.TB, set, table, column, value string) (all []Example) {
	t.Helper()
	rows, err := dataset.Read(filepath.Join(dataset.Dir(t, "intents-"+set), table))
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range rows {
		if row[column] == value {
			all = append(all, Example{row["label"], row["text"]})
		}
	}
	return all
}

// folds returns the first few of n folds for cross-validation.
func folds(all []Example, few, n int) []holdout {
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	holdouts := make([]holdout, few)
	for fold := range holdouts {
		h := &holdouts[fold]
		for i, example := range all {
			if i%n == fold {
				h.test = append(h.test, example)
			} else {
				h.train = append(h.train, example)
			}
		}
	}
	return holdouts
}

func isOutOfScope(e Example) bool { return e.Intent == "oos" }

// clinc150 never trains on out-of-scope messages, as an agent has none, so all of them can be tried.
func clinc150(t testing.TB) []holdout {
	var h holdout
	for _, example := range read(t, "clinc150", "index.tsv", "part", "train") {
		if isOutOfScope(example) {
			h.test = append(h.test, example)
		} else {
			h.train = append(h.train, example)
		}
	}
	h.test = append(h.test, read(t, "clinc150", "index.tsv", "part", "val")...)
	return []holdout{h}
}

func banking77(t testing.TB) []holdout { return folds(read(t, "banking77", "index.tsv", "", ""), 5, 5) }

func hwu64(t testing.TB) []holdout {
	h := holdout{train: read(t, "hwu64", "train-10shot-vendors.tsv", "", "")}
	h.test = slices.DeleteFunc(read(t, "hwu64", "index.tsv", "part", "valid"), func(e Example) bool { return slices.Contains(h.train, e) })
	return []holdout{h}
}

func hint3(t testing.TB) (holdouts []holdout) {
	for _, bot := range []string{"sofmattress", "curekart", "powerplay11"} {
		holdouts = append(holdouts, folds(read(t, "hint3", "index.tsv", "bot", bot), 4, 4)...)
	}
	return holdouts
}

// measure returns percentages and processor times, by their units, as means over the holdouts.
func measure(t testing.TB, holdouts []holdout, embedder embed.Embedder) map[string]float64 {
	figures := map[string]float64{}
	add := func(unit string, value float64) { figures[unit] += value / float64(len(holdouts)) }
	for _, h := range holdouts {
		start := modelstest.CPU(t)
		m := train(t, Training{Examples: h.train, Embedder: embedder})
		trained := modelstest.CPU(t)
		inScope := len(slices.DeleteFunc(slices.Clone(h.test), isOutOfScope))
		for _, example := range h.test {
			result := classify(t, m, example.Text)
			if result.Scores[0].Intent == example.Intent {
				add("%best", 100/float64(inScope))
			}
			if decide(result) == example.Intent {
				add("%taken", 100/float64(inScope))
			}
			if decide(result) == fallback && isOutOfScope(example) {
				add("%out-of-scope-refused", 100/float64(len(h.test)-inScope))
			}
		}
		add("cpu-s/training", (trained - start).Seconds())
		add("cpu-ms/turn", (modelstest.CPU(t)-trained).Seconds()*1000/float64(len(h.test)))
	}
	return figures
}

func TestAccuracyFromTenExamples(t *testing.T) {
	if got := measure(t, hwu64(t), embed.NewMiniLM(modelstest.Open(t)))["%best"]; got < 83 {
		t.Errorf("%.1f%% right on HWU64, want 83%%", got)
	}
}

func TestLexicalAccuracyWithManyExamples(t *testing.T) {
	got := measure(t, clinc150(t), nil)
	if got["%best"] < 91 || got["%taken"] < 88 || got["%out-of-scope-refused"] < 75 {
		t.Errorf("CLINC150: %.1v", got)
	}
}

// BenchmarkPublicData reports how often the best intent is right, and how often
// the default thresholds take the right one or refuse an out-of-scope message.
func BenchmarkPublicData(b *testing.B) {
	miniLM := embed.NewMiniLM(modelstest.Open(b))
	for _, set := range []struct {
		name     string
		holdouts func(testing.TB) []holdout
	}{{"CLINC150", clinc150}, {"BANKING77", banking77}, {"HWU64", hwu64}, {"HINT3", hint3}, {"30 intents of 15", thirtyIntents}, {"small agents", smallAgents}} {
		run := func(engine string, embedder embed.Embedder) {
			b.Run(set.name+"/"+engine, func(b *testing.B) {
				for b.Loop() {
					for unit, value := range measure(b, set.holdouts(b), embedder) {
						b.ReportMetric(value, unit)
					}
				}
			})
		}
		run(Embeddings, miniLM)
		run(Lexical, nil)
	}
}

func thirtyIntents(t testing.TB) []holdout {
	h, counts := clinc150(t)[0], map[string]int{}
	h.train = slices.DeleteFunc(folds(h.train, 1, len(h.train))[0].train, func(e Example) bool {
		if counts[e.Intent] == 15 || counts[e.Intent] == 0 && len(counts) == 30 {
			return true
		}
		counts[e.Intent]++
		return false
	})
	h.test = slices.DeleteFunc(h.test, func(e Example) bool { return counts[e.Intent] == 0 && !isOutOfScope(e) })
	return []holdout{h}
}

// smallAgents are 3 to 10 of CLINC150's tasks with 2 to 6 utterances each. The set's small talk is out of their scope.
func smallAgents(t testing.TB) (holdouts []holdout) {
	smallTalk := strings.Fields("greeting goodbye thank_you tell_joke yes no maybe weather time date are_you_a_bot what_is_your_name who_made_you how_old_are_you")
	tasks, astray := map[string][]Example{}, [2][]Example{}
	for _, e := range read(t, "clinc150", "index.tsv", "", "") {
		switch {
		case isOutOfScope(e):
			astray[0] = append(astray[0], e)
		case slices.Contains(smallTalk, e.Intent):
			astray[1] = append(astray[1], Example{"oos", e.Text})
		default:
			tasks[e.Intent] = append(tasks[e.Intent], e)
		}
	}
	names, random := slices.Sorted(maps.Keys(tasks)), rand.New(rand.NewPCG(2, 2))
	sample := func(from []Example, n int) (some []Example) {
		for _, i := range random.Perm(len(from))[:n] {
			some = append(some, from[i])
		}
		return some
	}
	for range 40 {
		h, size := holdout{test: slices.Concat(sample(astray[0], 15), sample(astray[1], 15))}, 2+random.IntN(5)
		for _, i := range random.Perm(len(names))[:3+random.IntN(8)] {
			some := sample(tasks[names[i]], size+5)
			h.train, h.test = append(h.train, some[:size]...), append(h.test, some[size:]...)
		}
		holdouts = append(holdouts, h)
	}
	return holdouts
}

func TestSmallAgentsTakeTheirOwnMessagesAndRefuseOthers(t *testing.T) {
	agents := smallAgents(t)
	if got := measure(t, agents[:10], embed.NewMiniLM(modelstest.Open(t))); got["%taken"] < 92 || got["%out-of-scope-refused"] < 94 {
		t.Errorf("with embeddings: %.3v", got)
	}
	if got := measure(t, agents, nil); got["%taken"] < 78 || got["%out-of-scope-refused"] < 93 {
		t.Errorf("lexical: %.3v", got)
	}
}
