package knowledge

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"trunkline/dialog/embed"
	"trunkline/internal/models/modelstest"
)

func open(t testing.TB, options Options) *Base {
	t.Helper()
	base, err := Open(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	return base
}

func search(t testing.TB, base *Base, question string, query Query) []Result {
	t.Helper()
	results, err := base.Search(t.Context(), question, query)
	if err != nil {
		t.Fatal(err)
	}
	return results
}

func write(t *testing.T, folder string, files map[string]string) string {
	for name, content := range files {
		name = filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o700), os.WriteFile(name, []byte(content), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func TestFoldersAreCategoriesAndBadFilesFailAlone(t *testing.T) {
	base := open(t, Options{
		Paths: []string{write(t, t.TempDir(), map[string]string{
			"cards/gold/fees.md": "Fees are low.", "cardstaff/fees.txt": "Fees are waived.", "broken.docx": "PK\x03\x04", ".git/fees.txt": "fees", "~$a.docx": "",
		})},
		Documents: []Document{{Title: "Loans", Category: "loans", Text: "The fee is 1%."}},
	})
	if failures := base.Failures(); len(failures) != 1 || !strings.Contains(failures[0].Error(), "broken.docx: the file is damaged") {
		t.Errorf("failures: %v", failures)
	}
	if got := fmt.Sprint(base.Categories()); got != "[cards cards/gold cardstaff loans]" {
		t.Errorf("categories: %s", got)
	}
	for categories, want := range map[string]string{"": "Loans cards/gold/fees.md cardstaff/fees.txt", "cards loans": "Loans cards/gold/fees.md", "other": ""} {
		var sources []string
		for _, r := range search(t, base, "what is the fee", Query{Categories: strings.Fields(categories)}) {
			sources = append(sources, r.Source)
		}
		slices.Sort(sources)
		if strings.Join(sources, " ") != want {
			t.Errorf("in %q: %v", categories, sources)
		}
	}
	if _, err := Open(t.Context(), Options{Paths: []string{"missing"}}); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}

func TestKeywordsInOtherLanguages(t *testing.T) {
	for language, c := range map[string][2]string{
		"fr": {"L’abonnement se résilie en ligne.", "comment resilier un abonnement"},
		"zh": {"退款需要五个工作日。", "退款需要几天"},
	} {
		base := open(t, Options{Language: language, Documents: []Document{{Title: "a", Text: "x"}, {Title: "b", Text: c[0]}}})
		if results := search(t, base, c[1], Query{}); len(results) != 1 || results[0].Source != "b" {
			t.Errorf("%s: %v", language, results)
		}
	}
}

// counting is the real embedder, which can be made to fail.
type counting struct {
	embed.Embedder
	texts int
	err   error
}

func (c *counting) Embed(ctx context.Context, texts []string) ([][]float32, error) {
	c.texts += len(texts)
	if c.err != nil {
		return nil, c.err
	}
	return c.Embedder.Embed(ctx, texts)
}

func TestOnlyAChangedBaseIsEmbeddedAgain(t *testing.T) {
	embedder := &counting{Embedder: miniLM(t)}
	folder := write(t, t.TempDir(), map[string]string{"a.txt": "We open at nine.", "b.txt": "Refunds take a week."})
	options := Options{Paths: []string{folder}, Embedder: embedder, CacheDir: t.TempDir()}
	before := search(t, open(t, options), "when do you open", Query{})[0]

	embedder.texts = 0
	open(t, options)
	if embedder.texts != 0 {
		t.Errorf("%d texts were embedded", embedder.texts)
	}
	write(t, folder, map[string]string{"b.txt": "Refunds take a month."})
	base := open(t, options)
	if search(t, base, "when do you open", Query{})[0] != before || !strings.Contains(search(t, base, "refund", Query{})[0].Text, "month") {
		t.Error("the edit was not taken up, or changed another file's answer")
	}

	cached, _ := filepath.Glob(filepath.Join(options.CacheDir, "*"))
	for _, name := range cached {
		write(t, "/", map[string]string{name: strings.Repeat("spoilt", 20)})
	}
	if after := search(t, open(t, options), "when do you open", Query{})[0]; after != before {
		t.Errorf("a spoilt cache gave %v", after)
	}
}

func TestKeywordsAnswerWhenTheEmbedderFails(t *testing.T) {
	embedder := &counting{Embedder: miniLM(t)}
	options := Options{Paths: []string{"testdata/support.md"}, Embedder: embedder}
	healthy := open(t, options)
	embedder.err = errors.New("down")
	degraded := open(t, options)
	for _, base := range []*Base{healthy, degraded} {
		if r := search(t, base, "reset my password", Query{})[0]; !r.Relevant || r.Score < 0.7 || !strings.Contains(r.Text, "six-digit") {
			t.Errorf("got %v", r)
		}
	}
	if len(degraded.Failures()) != 1 {
		t.Errorf("failures: %v", degraded.Failures())
	}
}

func TestEveryRowKeepsItsHeader(t *testing.T) {
	passages := mustCut(t, "# Fees\n\n## Cards\n\nPer year\n\n| Plan | Fee |\n|---|---|\n"+strings.Repeat("| Gold | $5 |\n", 300))
	for _, p := range passages {
		if !strings.HasPrefix(p, "Fees > Cards\nPer year\n\n| Plan | Fee |\n|-|-|\n| Gold") {
			t.Fatalf("got %q", p)
		}
	}
	if rows := strings.Count(strings.Join(passages, ""), "Gold"); rows != 300 {
		t.Errorf("%d rows", rows)
	}
}

func TestPassagesAreBoundedAndLoseNoWord(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	marks := []string{". ", "? ", "\n", "\n\n", "\n# ", "\n### ", "\n- ", " | ", "\n|---|---|\n", "\n```\n", strings.Repeat("é", 900) + " "}
	for range 300 {
		text, words := "", 1+random.IntN(900)
		for n, rarity := 0, 1+random.IntN(40); n < words; n++ {
			text += fmt.Sprintf("w%dx ", n)
			if random.IntN(rarity) == 0 {
				text += marks[random.IntN(len(marks))]
			}
		}
		passages := mustCut(t, text)
		if slices.ContainsFunc(passages, func(p string) bool { return len(p) > longestPassage || !utf8.ValidString(p) }) {
			t.Fatalf("a passage is too long, in %q", text)
		}
		all := strings.Join(passages, " ")
		for n := range words {
			if word := fmt.Sprintf("w%dx", n); !strings.Contains(all, word) {
				at := strings.Index(text, word)
				t.Fatalf("%s is lost from %q", word, text[max(0, at-200):min(len(text), at+200)])
			}
		}
	}
}

// BenchmarkSearch has 50,000 passages of words with Zipf's frequencies, and includes embedding the question.
func BenchmarkSearch(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	zipf := rand.NewZipf(random, 1.1, 3, 60000)
	sentence := func() string {
		words := make([]string, 12)
		for n := range words {
			words[n] = fmt.Sprint("w", zipf.Uint64())
		}
		return strings.Join(words, " ") + ". "
	}
	documents := make([]Document, 50000)
	for n := range documents {
		for range 10 {
			documents[n].Text += sentence()
		}
	}
	base := open(b, Options{Documents: documents})
	made := &meanings{embedder: miniLM(b), width: 384}
	vector := make([]float32, 384)
	for range documents {
		for n := range vector {
			vector[n] = float32(random.NormFloat64()) / 20
		}
		made.vectors = append(made.vectors, embed.Pack(vector))
	}
	base.meanings.Store(made)
	search(b, base, sentence(), Query{})
	start := modelstest.CPU(b)
	for b.Loop() {
		search(b, base, sentence(), Query{})
	}
	b.ReportMetric(float64(modelstest.CPU(b)-start)/float64(b.N)/float64(time.Millisecond), "cpu-ms/op")
}

func mustCut(t *testing.T, text string) (texts []string) {
	t.Helper()
	passages, err := cut(text)
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range passages {
		texts = append(texts, p.text)
	}
	return texts
}

func TestADocumentThatMakesTooManyPassagesIsLeftOut(t *testing.T) {
	wide := strings.Repeat("|"+strings.Repeat("name ", 40), 5) + "|\n|-|-|-|-|-|\n"
	base := open(t, Options{Documents: []Document{
		{Title: "headings", Text: strings.Repeat("# a\nb\n", maxPassages+1)},
		{Title: "table", Text: wide + strings.Repeat("|1|2|3|4|5|\n", maxPassages/2)},
		{Title: "plain", Text: "Fees are low."},
	}})
	if len(base.Failures()) != 2 || len(base.passages) != 1 || base.EmbedderFailed() {
		t.Errorf("%d passages, and the failures %v", len(base.passages), base.Failures())
	}
}
