package knowledge

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"trunkline/dialog/embed"
	"trunkline/internal/dataset"
	"trunkline/internal/models/modelstest"
)

func miniLM(t testing.TB) embed.Embedder { return embed.NewMiniLM(modelstest.Open(t)) }

// paraphrases share few words with their answers. They are model-written; each names the heading that answers it, or nothing.
var paraphrases = map[string]string{
	"what time do you shut on the weekend":          "Opening hours",
	"are you open on Christmas":                     "Opening hours",
	"someone took my wallet":                        "Lost or stolen",
	"how long until I get a new card":               "Lost or stolen",
	"what happens if I spend more than I have":      "Overdrafts",
	"how much is the overdraft":                     "Overdrafts",
	"will I be charged for using my card in Spain":  "Payments abroad",
	"ATM fees overseas":                             "Payments abroad",
	"I can't log in":                                "Resetting",
	"I want to leave the bank":                      "Closing",
	"there's a charge I didn't make":                "Disputes",
	"I've moved house":                              "Changing your address",
	"can I get a home loan":                         "Mortgages",
	"what does the bond pay":                        "Savings",
	"what's the most I can wire":                    "Transfer limits",
	"how do I deposit a check":                      "Cheques",
	"what's the weather tomorrow":                   "",
	"who won the world cup":                         "",
	"do you sell pet insurance":                     "",
	"tell me a joke":                                "",
	"how do I bake bread":                           "",
	"can I book a flight to Paris":                  "",
	"what is the capital of Peru":                   "",
	"are you hiring":                                "",
	"my internet keeps dropping":                    "",
	"which shares should I buy":                     "",
	"where is my parcel":                            "",
	"how many days does it take to walk to the sea": "",
}

func TestParaphrases(t *testing.T) {
	base := open(t, Options{Paths: []string{"testdata/support.md"}, Embedder: miniLM(t)})
	var answered, misled int
	for question, heading := range paraphrases {
		results := search(t, base, question, Query{Limit: 3})
		usable := slices.DeleteFunc(results, func(r Result) bool { return !r.Relevant })
		if heading == "" && len(usable) > 0 {
			misled++
		}
		if heading != "" && slices.ContainsFunc(usable, func(r Result) bool { return strings.Contains(r.Text, heading) }) {
			answered++
		}
	}
	t.Logf("%d of 16 answered; %d of 12 without an answer got a passage", answered, misled)
	if answered < 12 || misled > 1 {
		t.Fail()
	}
}

func TestXQuAD(t *testing.T) {
	questions := dataset.Index(t, "qa-xquad")
	files, _ := filepath.Glob(filepath.Join(dataset.Dir(t, "qa-xquad"), "docs", "*"))
	options := Options{Paths: files, Embedder: miniLM(t), CacheDir: t.TempDir()}
	all := open(t, options)
	// With half of the articles left out, their questions have no answer.
	options.Paths = files[:len(files)/2]
	half := open(t, options)
	var first, inThree, answerable, kept, refused float64
	for _, q := range questions {
		answers := func(r Result) bool {
			return r.Source == filepath.Base(q["file"]) && strings.Contains(r.Text, q["answer"])
		}
		if rank := slices.IndexFunc(search(t, all, q["text"], Query{Limit: 3}), answers); rank >= 0 {
			inThree++
			first += float64(1 - min(rank, 1))
		}
		usable := slices.DeleteFunc(search(t, half, q["text"], Query{Limit: 3}), func(r Result) bool { return !r.Relevant })
		if slices.Contains(options.Paths, q["file"]) {
			answerable++
			if slices.ContainsFunc(usable, answers) {
				kept++
			}
		} else if len(usable) == 0 {
			refused++
		}
	}
	count := float64(len(questions))
	first, inThree, kept, refused = 100*first/count, 100*inThree/count, 100*kept/answerable, 100*refused/(count-answerable)
	t.Logf("first %.1f%%, in three %.1f%%; relevant for %.1f%% of answerable questions, and for %.1f%% of the others", first, inThree, kept, 100-refused)
	if first < 96 || inThree < 99 || kept < 93 || refused < 90 {
		t.Fail()
	}
}
