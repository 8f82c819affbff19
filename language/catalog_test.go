package language

import (
	"strings"
	"testing"
	"testing/fstest"
)

func TestATagFindsItsFolder(t *testing.T) {
	for tag, want := range map[string]string{"": "en", "en-GB": "en", "DE_at": "de", "es": "es", "zu-ZA": "", "shared": ""} {
		if got := For(tag).Code; got != want {
			t.Errorf("%q gave %q", tag, got)
		}
	}
}

func TestAFolderAddsOrRewordsALanguage(t *testing.T) {
	catalog, err := Load(fstest.MapFS{
		"zu/responses.yaml": {Data: []byte("fixed: {blocked: Uxolo.}")},
		"de/responses.yaml": {Data: []byte("keys: {'*': Stern}")},
	})
	if err != nil {
		t.Fatal(err)
	}
	zulu, german := catalog.For("zu-ZA"), catalog.For("de")
	for got, want := range map[string]string{
		zulu.Text("blocked"): "Uxolo.", zulu.Text("summary_reason"): "Reason", zulu.KeyName("#"): "the hash key",
		german.KeyName("*"): "Stern", german.KeyName("#"): "die Rautetaste", german.KeyName("1"): "1",
		For("de").KeyName("*"): "die Sterntaste",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAFaultyFolderIsRefused(t *testing.T) {
	for _, c := range []struct{ name, content, want string }{
		{"pt-BR/responses.yaml", "", "as in pt"},
		{"zu/responses.yaml", "\nstandrad: {}", "zu/responses.yaml:2"},
		{"shared/answers.yaml", "thanks: [a: b]", "put quotes"},
		{"zu/numbers.yaml", "scales: [a]", "must be a map"},
		{"zu/dates.yaml", "holidays: {13-01: a}", "such as 12-25"},
		{"zu/dates.yaml", "before_weekday: {soon: a}", "this_week"},
		{"zu/times.yaml", "lengths: {units: {age: a}}", "fortnight"},
	} {
		_, err := Load(fstest.MapFS{c.name: {Data: []byte(c.content)}})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s with %q: %v", c.name, c.content, err)
		}
	}
}

func TestDeriveBuildsOnceForEachLanguage(t *testing.T) {
	built := 0
	code := Derive(func(l *Language) string {
		built++
		return l.Code
	})
	other := Derive(func(*Language) string { return "other" })
	got := code(For("en")) + code(For("de")) + code(For("en-GB")) + other(For("en"))
	if got != "endeenother" || built != 2 {
		t.Errorf("got %q in %d calls", got, built)
	}
}

// BenchmarkLoad reads every file of every language, which a running program spreads over their first uses.
func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		if _, err := Load(); err != nil {
			b.Fatal(err)
		}
	}
}
