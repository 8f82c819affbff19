package language

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"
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

func keyFile(name string) *fstest.MapFile {
	return &fstest.MapFile{Data: []byte("keys: {'*': " + name + "}")}
}

func TestARegionInheritsAsInCLDR(t *testing.T) {
	catalog, err := Load(fstest.MapFS{
		"pt/responses.yaml": keyFile("pt"), "pt_pt/responses.yaml": keyFile("pt-PT"), "es-419/responses.yaml": keyFile("es-419"),
		"es-MX/choices.yaml": {}, "no/responses.yaml": keyFile("nb"), "zh-Hant/responses.yaml": keyFile("zh-Hant"), "zu-ZA/responses.yaml": keyFile("zu-ZA"),
	})
	if err != nil {
		t.Fatal(err)
	}
	for tag, want := range map[string]string{
		"pt": "pt", "pt-BR": "pt", "pt-PT": "pt-PT", "PT_ao": "pt-PT", "pt-PT-u-nu-latn": "pt-PT", "pt-": "pt", "es-MX": "es-419", "es-US": "es-419",
		"nb-NO": "nb", "no": "nb", "zh-TW": "zh-Hant", "zu-ZA": "zu-ZA", "zu": For("en").KeyName("*"), "es-ES": For("es").KeyName("*"),
	} {
		if got := catalog.For(tag).KeyName("*"); got != want {
			t.Errorf("%s has the words of %s, not of %s", tag, got, want)
		}
	}
	if catalog.For("es-MX").Replies() != catalog.For("es").Replies() {
		t.Error("a region has its own copy of a file that it does not change")
	}
}

func TestPhrasesAddUpUnlessAFileReplacesThem(t *testing.T) {
	for text, keeps := range map[string]bool{"padding: [jolly]": true, "replace: true\npadding: [jolly]": false} {
		catalog, err := Load(fstest.MapFS{"en/choices.yaml": {Data: []byte(text)}})
		if err != nil {
			t.Fatal(err)
		}
		if words := catalog.For("en").Choices(); !words.Padding["jolly"] || words.Padding["please"] != keeps || !words.Last["last"] {
			t.Errorf("%q gave %v", text, words)
		}
		if catalog.For("en").Digest("choices.yaml") == For("en").Digest("choices.yaml") {
			t.Error("the digest has not changed")
		}
	}
}

func TestOneMoreWordIsNotTheOnlyOne(t *testing.T) {
	catalog, err := Load(fstest.MapFS{
		"es/consent.yaml": {Data: []byte("yes: va")}, "es-MX/consent.yaml": {Data: []byte("yes: [órale]")},
		"es/dates.yaml": {Data: []byte("month_names: [a, b, c, d, e, f, g, h, i, j, k, l]")}, "es/responses.yaml": {Data: []byte("standard: {comfort: [Espere.]}")},
	})
	if err != nil {
		t.Fatal(err)
	}
	l := catalog.For("es-MX")
	if want := append(slices.Clone(For("es").Consent().Yes), "va", "órale"); !slices.Equal(l.Consent().Yes, want) {
		t.Errorf("the words for yes are %q", l.Consent().Yes)
	}
	if len(l.Dates().MonthNames) != 12 || len(l.Responses().Standard["comfort"]) != 1 {
		t.Errorf("got the months %q and the variants %q", l.Dates().MonthNames, l.Responses().Standard["comfort"])
	}
}

func TestAFileIsReadHoweverItWasSaved(t *testing.T) {
	const text = "# Svenska\r\npadding:\r\n  - sna\u0308lla\r\n"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	for _, saved := range []string{text, "\ufeff" + text, wide} {
		catalog, err := Load(fstest.MapFS{"sv/choices.yaml": {Data: []byte(saved)}, "sv/choices.yaml~": {}, "sv/._choices.yaml": {}, "README.md": {}})
		if err != nil || !catalog.For("sv").Choices().Padding["snälla"] {
			t.Errorf("%q: %v", saved, err)
		}
	}
}

func TestAFaultyFolderIsRefused(t *testing.T) {
	for _, c := range []struct{ name, content, want string }{
		{"Portuguese/responses.yaml", "", "such as pt-PT"},
		{"responses.yaml", "", "move it into a folder"},
		{"zu/responses.yml", "", `"responses.yaml"`},
		{"zu/responses.yaml.txt", "", "no file of this name"},
		{"zu/responses.yaml", "standard:\n  goodby: Sala kahle.", "zu/responses.yaml:2: standard.goodby"},
		{"zu/responses.yaml", "standard: {too_long: '${umkhawulo}'}", "${limit}"},
		{"zu/responses.yaml", "\n\nfixed: {blocked: caf\xe9}", "zu/responses.yaml:3: the file is not UTF-8"},
		{"zu/responses.yaml", "replace: perhaps", "unknown key"},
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

// BenchmarkOpen is all that the languages cost a program as it starts.
func BenchmarkOpen(b *testing.B) {
	for b.Loop() {
		newCatalog(builtinFiles())
	}
}

// BenchmarkLoad reads every file of every language, which a running program spreads over their first uses.
func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		if err := newCatalog(builtinFiles()).Check(); err != nil {
			b.Fatal(err)
		}
	}
}
