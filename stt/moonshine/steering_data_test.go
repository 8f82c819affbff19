package moonshine

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/agnivade/levenshtein"

	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/dialog/entity"
	"trunkline/internal/dataset"
	"trunkline/internal/models/modelstest"
	"trunkline/language"
	"trunkline/stt"
)

// shop is the coffee bot, and the noises that its callers are heard in.
type shop struct {
	testing.TB
	recognizer *Recognizer
	agent      *dialog.Agent
	steered    stt.Options
	rooms      map[string][]int16
}

func newShop(t testing.TB) *shop {
	root := dataset.Dir(t, "")
	source, err := dataset.CoffeeAgent(root, "")
	if err != nil {
		t.Fatal(err)
	}
	def, err := agentfile.Parse("coffee.yaml", source, nil)
	if err != nil {
		t.Fatal(err)
	}
	agent, err := agentfile.Build(t.Context(), def, agentfile.Services{})
	if err != nil {
		t.Fatal(err)
	}
	return &shop{TB: t, recognizer: newRecognizer(t), agent: agent, steered: stt.Options{Model: agent.Model("en")}, rooms: map[string][]int16{
		"kitchen": readWAV(t, filepath.Join(root, "exports-barista", "kitchen.wav")),
		"babble":  readWAV(t, filepath.Join(root, "noise", "audio", "babble-dev.wav")),
	}}
}

// in returns the nth clip as it sounds in a room. One that has no noise is quiet.
func (s *shop) in(room string, n int, speech []int16) []int16 {
	if s.rooms[room] == nil {
		return speech
	}
	return dataset.AddNoise(speech, s.rooms[room], n, 12, 0)
}

func (s *shop) hear(pcm []int16, options stt.Options, expect stt.Expect) string {
	return transcribe(s, s.recognizer, pcm, options, expect)
}

// slots returns what the agent understands of a text.
func (s *shop) slots(text string) map[string]string {
	result := dialog.Result{State: dialog.State{Channel: dialog.Voice}}
	for _, input := range []dialog.Input{{Kind: dialog.Start}, {Kind: dialog.Text, Text: text}} {
		var err error
		result, err = s.agent.Turn(s.Context(), dialog.Turn{State: result.State, Input: input, Emit: func(dialog.Reply) {}})
		if err != nil {
			s.Fatal(err)
		}
	}
	return result.Explain.Slots
}

// ordersRight returns the percentage of orders that are wholly right, among every nth of those that no setting was chosen on.
func (s *shop) ordersRight(room string, options stt.Options, stride int) float64 {
	const heldBackFrom = 150
	rows := dataset.Index(s, "requests-coffee")
	var right, all float64
	for n := heldBackFrom; n < len(rows); n += stride {
		all++
		text := s.hear(s.in(room, n, readWAV(s, rows[n]["file"])), options, stt.Expect{})
		if dataset.OrderIsRight(rows[n], s.slots(text)) {
			right++
		}
	}
	return 100 * right / all
}

func TestSteeredOrdersAreRightInNoise(t *testing.T) {
	s := newShop(t)
	if got := s.ordersRight("kitchen", s.steered, 4); got < 85 {
		t.Errorf("%.0f%% are right", got)
	}
}

func BenchmarkOrders(b *testing.B) {
	s := newShop(b)
	for _, room := range []string{"quiet", "kitchen", "babble"} {
		for name, options := range map[string]stt.Options{"plain": taught(nil, s.agent.Model("en")().Values...), "steered": s.steered} {
			b.Run(room+"/"+name, func(b *testing.B) {
				before := modelstest.CPU(b)
				for b.Loop() {
					b.ReportMetric(s.ordersRight(room, options, 1), "%right")
				}
				b.ReportMetric((modelstest.CPU(b)-before).Seconds()/float64(b.N), "cpu-s")
			})
		}
	}
}

// wrongWords returns the edit distance in words.
func wrongWords(said, heard string) int {
	letters := map[string]rune{}
	spell := func(text string) (spelt string) {
		for word := range strings.FieldsSeq(plainWords(text)) {
			if letters[word] == 0 {
				letters[word] = 'a' + rune(len(letters))
			}
			spelt += string(letters[word])
		}
		return spelt
	}
	return levenshtein.ComputeDistance(spell(said), spell(heard))
}

var drinks = []string{"house coffee", "espresso", "drip coffee", "coffee", "cappuccino", "iced mocha", "mocha", "americano", "latte", "iced coffee"}

func TestSteeringLeavesOtherSpeechAlone(t *testing.T) {
	s := newShop(t)
	bank, err := agentfile.Reader{}.Load("../../examples/bank/bank.yaml")
	if err != nil {
		t.Fatal(err)
	}
	banker, err := agentfile.Build(t.Context(), bank, agentfile.Services{})
	if err != nil {
		t.Fatal(err)
	}
	ears := []struct {
		name    string
		options stt.Options
		expect  stt.Expect
		wrong   int
	}{
		{name: "plain"}, {name: "coffee", options: s.steered}, {name: "bank", options: stt.Options{Model: banker.Model("en")}},
		{name: "which drink", options: s.steered, expect: stt.Expect{Answer: true, Phrases: drinks}},
	}
	words := 0
	for n, row := range slices.Concat(dataset.Index(t, "calls-harper-valley"), dataset.Index(t, "short-words-an4")) {
		words += len(strings.Fields(row["text"]))
		pcm := s.in([]string{"quiet", "kitchen", "babble"}[n%3], n, readWAV(t, row["file"]))
		for i, ear := range ears {
			ears[i].wrong += wrongWords(row["text"], s.hear(pcm, ear.options, ear.expect))
		}
	}
	for _, ear := range ears {
		t.Logf("%s: %d of %d words wrong", ear.name, ear.wrong, words)
		if 100*(ear.wrong-ears[0].wrong) > words {
			t.Errorf("%s loses more than a word in a hundred", ear.name)
		}
	}
}

// noises returns short stretches of each room without a caller, and the recorded noises.
func (s *shop) noises() (clips [][]int16) {
	const stretch, each = 6000, 30
	for _, room := range []string{"kitchen", "babble"} {
		for i := range each {
			from := i * (len(s.rooms[room]) - stretch) / each
			clips = append(clips, s.rooms[room][from:][:stretch])
		}
	}
	for _, row := range dataset.Index(s, "callers/noises") {
		clips = append(clips, readWAV(s, row["file"]))
	}
	return clips
}

func TestSteeringMakesNoOrderOfNoise(t *testing.T) {
	s := newShop(t)
	for n, pcm := range s.noises() {
		for _, expect := range []stt.Expect{{}, {Answer: true, Phrases: drinks}} {
			text := s.hear(pcm, s.steered, expect)
			if s.steered.Model().Values.Found(plainWords(text)+" ") > 0 {
				t.Errorf("noise %d gave %q", n, text)
			}
		}
	}
}

func TestSteeringNeverMakesAYes(t *testing.T) {
	s := newShop(t)
	clips := s.noises()
	for n, row := range slices.Concat(dataset.Index(t, "short-words-an4"), dataset.Index(t, "callers/backchannels")) {
		clips = append(clips, s.in("babble", n, readWAV(t, row["file"])))
	}
	// An agent could not be more eager: all that it knows is ways to agree.
	agreements := []string{"yes", "yeah", "okay", "sure", "correct", "yes please", "that's right"}
	eager, yeses := taught(agreements, agreements...), 0
	for n, pcm := range clips {
		plain := s.hear(pcm, stt.Options{}, stt.Expect{})
		steered := s.hear(pcm, eager, stt.Expect{YesNo: true, Phrases: agreements})
		if entity.YesNo(steered, language.For("en")) != entity.YesNo(plain, language.For("en")) {
			t.Errorf("clip %d: %q became %q", n, plain, steered)
		}
		if dialog.Agrees(steered, language.For("en")) {
			yeses++
		}
	}
	t.Logf("%d clips, %d yeses", len(clips), yeses)
	if yeses < 10 {
		t.Errorf("only %d yeses were heard", yeses)
	}
}

// drinkIn returns the stretch of a clip, with its word times, that names a drink.
func drinkIn(t testing.TB, row dataset.Row) (drink string, pcm []int16) {
	const perMs = 8
	timed := strings.Fields(row["words"])
	for i := range timed {
		for length := min(2, len(timed)-i); length > 0; length-- {
			var words, times []string
			for _, field := range timed[i:][:length] {
				word, span, _ := strings.Cut(field, ":")
				words, times = append(words, word), append(times, strings.Split(span, "-")...)
			}
			if drink := strings.Join(words, " "); slices.Contains(drinks, drink) {
				from, _ := strconv.Atoi(times[0])
				to, _ := strconv.Atoi(times[len(times)-1])
				silence := make([]int16, 300*perMs)
				return drink, slices.Concat(silence, readWAV(t, row["file"])[from*perMs:to*perMs], silence)
			}
		}
	}
	return "", nil
}

func TestTheOpenQuestionSteersItsAnswer(t *testing.T) {
	s := newShop(t)
	var plain, steered, wrong, all int
	for n, row := range slices.Concat(dataset.Index(t, "callers/turns"), dataset.Index(t, "callers/interruptions")) {
		drink, pcm := drinkIn(t, row)
		if drink == "" {
			continue
		}
		all++
		pcm = s.in("kitchen", n, pcm)
		if plainWords(s.hear(pcm, stt.Options{}, stt.Expect{})) == drink {
			plain++
		}
		text := plainWords(s.hear(pcm, s.steered, stt.Expect{Answer: true, Phrases: drinks}))
		if text == drink {
			steered++
		} else if slices.Contains(drinks, text) {
			wrong++
		}
	}
	t.Logf("of %d drinks, %d are right plain and %d steered, and %d become another", all, plain, steered, wrong)
	if steered < plain+all/5 || wrong > all/10 {
		t.Error("steering gains too little")
	}
}
