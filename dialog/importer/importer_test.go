package importer

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/dialog/agentfile"
	"trunkline/dialog/importer/export"
	"trunkline/dialog/knowledge/extract"
	"trunkline/internal/yamlfile"
)

var samples = []string{esBakery, cxHotel, lexFlorist, lexBank, rasaDiner}

func changed(files []export.File, change func(*export.File)) []export.File {
	files = slices.Clone(files)
	for i := range files {
		change(&files[i])
	}
	return files
}

func tarred(files []export.File) []export.File {
	var archive bytes.Buffer
	compressed := gzip.NewWriter(&archive)
	writer := tar.NewWriter(compressed)
	for _, file := range files {
		_ = writer.WriteHeader(&tar.Header{Name: "./" + file.Name, Size: int64(len(file.Data))})
		_, _ = writer.Write(file.Data)
	}
	writer.Close()
	compressed.Close()
	return []export.File{{Name: "bot.tar.gz", Data: archive.Bytes()}}
}

func inFolder(t *testing.T, files []export.File) []export.File {
	dir := t.TempDir()
	for _, file := range files {
		path := filepath.Join(dir, file.Name)
		if os.MkdirAll(filepath.Dir(path), 0o755) != nil || os.WriteFile(path, file.Data, 0o644) != nil {
			t.Fatal("cannot write " + path)
		}
	}
	loaded, err := export.Load(dir)
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func TestCodeThatWasLeftBehindFailsForRealCallers(t *testing.T) {
	t.Parallel()
	standIns := 0
	for _, sample := range samples {
		def, err := agentfile.Parse("agent.yaml", []byte(imported(t, filesOf(t, sample)).Source), nil)
		if err != nil {
			t.Fatal(err)
		}
		for name, written := range def.Scripted().Actions {
			standIns++
			standIn, err := action.New(name, written, nil)
			if err != nil {
				t.Fatal(err)
			}
			none := func(string) any { return nil }
			_, forCaller := standIn.Run(t.Context(), dialog.Turn{}, none)
			_, inTest := standIn.Run(action.InTest(t.Context()), dialog.Turn{}, none)
			if forCaller == nil || inTest != nil {
				t.Errorf("%s gave a caller %v, and a test %v", name, forCaller, inTest)
			}
			if gaps := def.Gaps(); len(gaps) == 0 || !strings.Contains(gaps[0], "real callers") {
				t.Errorf("the warnings for %s are %q", name, gaps)
			}
		}
	}
	if standIns == 0 {
		t.Error("no sample has code")
	}
}

func TestEveryWayOfSavingAnExportGivesTheSameAgent(t *testing.T) {
	t.Parallel()
	for _, sample := range samples {
		files := filesOf(t, sample)
		want := imported(t, files)
		wrapped := changed(files, func(f *export.File) { f.Name = "My Bot (1)/" + f.Name })
		forks := changed(wrapped, func(f *export.File) { f.Name, f.Data = "__MACOSX/"+f.Name, []byte{0, 5, 22} })
		for way, saved := range map[string][]export.File{
			"a folder":       inFolder(t, append(wrapped, export.File{Name: ".git/config.yml"})),
			"by macOS":       zipped(t, slices.Concat(forks, wrapped, []export.File{{Name: ".DS_Store"}})),
			"a zip in a zip": zipped(t, zipped(t, files)),
			"by tar":         tarred(files),
			"by Windows": zipped(t, changed(files, func(f *export.File) {
				f.Name, f.Data = strings.ReplaceAll(f.Name, "/", `\`), append([]byte("\ufeff"), bytes.ReplaceAll(f.Data, []byte("\n"), []byte("\r\n"))...)
			})),
			"as UTF-16": changed(files, func(f *export.File) {
				f.Data, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(f.Data)
			}),
		} {
			if got := imported(t, saved); got.Source != want.Source || len(got.Notes) != len(want.Notes) {
				t.Errorf("%s, %s:\n%s\n%v", want.Product, way, got.Source, got.Notes)
			}
		}
	}
}

func TestWhatCannotBeReadIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	var bomb bytes.Buffer
	writer := zip.NewWriter(&bomb)
	_, _ = writer.CreateRaw(&zip.FileHeader{Name: "agent.json", Method: zip.Deflate, UncompressedSize64: extract.MaxUnpacked + 1})
	writer.Close()
	whole := zipped(t, filesOf(t, esBakery))[0].Data
	for want, files := range map[string][]export.File{
		"unpacks to more than the limit of 256 MB": {{Name: "bot.zip", Data: bomb.Bytes()}},
		"damaged":                      {{Name: "bot.zip", Data: whole[:len(whole)/2]}},
		"the file is empty":            {{Name: "bot.zip"}},
		"as a JSON package":            {{Name: "agent.blob", Data: []byte{10, 200, 1}}},
		"intents/cut.json:1:":          append(filesOf(t, esBakery), export.File{Name: "intents/cut.json", Data: []byte(`{"name": "cu`)}),
		"none.json: the file is empty": append(filesOf(t, esBakery), export.File{Name: "intents/none.json"}),
		"data/more.yml:":               append(filesOf(t, rasaDiner), export.File{Name: "data/more.yml", Data: []byte("nlu:\n\t- intent: a")}),
		"no intent with utterances":    filesOf(t, "\n== domain.yml\nresponses: {utter_hi: [{text: Hi}]}"),
	} {
		if _, err := Import(t.Context(), Export{Files: files}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// spoil replaces some parts of a document with values of other shapes.
func spoil(random *rand.Rand, value any) any {
	if random.IntN(40) == 0 {
		odd := []any{nil, "", "${x", "a: b\n# c", "日本語", "fallback", "(?<!x)", "true", -1, []any{}, []any{"x", nil}, map[string]any{"text": 1}}
		return odd[random.IntN(len(odd))]
	}
	switch value := value.(type) {
	case []any:
		for i := range value {
			value[i] = spoil(random, value[i])
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			value[key] = spoil(random, value[key])
		}
	}
	return value
}

func TestWhateverIsWrittenIsAValidAgent(t *testing.T) {
	t.Parallel()
	rounds := 10
	if os.Getenv("TRUNKLINE_DATA") != "" {
		rounds = 300
	}
	for _, sample := range append(samples, rasaBank) {
		files := filesOf(t, sample)
		for seed := range rounds {
			random := rand.New(rand.NewPCG(uint64(seed), 1))
			agent, err := convert(Export{Files: changed(files, func(f *export.File) {
				var value any
				yamlfile.Parse(f.Name, f.Data).Decode(&value)
				f.Data, _ = json.Marshal(spoil(random, value))
			})})
			if err == nil {
				_, err = agentfile.Parse("agent.yaml", []byte(agent.Source), nil)
			}
			if err != nil && !strings.Contains(err.Error(), "no intent with utterances") && !strings.Contains(err.Error(), "no export of") {
				t.Errorf("%s, seed %d: %v", files[len(files)-1].Name, seed, err)
			}
		}
	}
}

// largeES returns an agent with 40 phrases and two parameters in each intent, and an entity of 10,000 values.
func largeES(intents int) string {
	var text strings.Builder
	text.WriteString("\n== agent.json\nlanguage: en\n== entities/item.json\nname: item\n== entities/item_entries_en.json")
	for i := range 10_000 {
		fmt.Fprintf(&text, "\n- {value: item %d, synonyms: [thing %d]}", i, i)
	}
	for i := range intents {
		fmt.Fprintf(&text, `
== intents/i%[1]d.json
name: i%[1]d
responses:
  - affectedContexts: [{name: c%[1]d, lifespan: 2}]
    parameters: [{name: item, dataType: "@item", required: true, prompts: ["Which?"]}, {name: day, dataType: "@sys.date"}]
    messages: [{type: 0, speech: ["Answer %[1]d on $item.", "Reply %[1]d."]}]
== intents/i%[1]d_usersays_en.json`, i)
		for j := range 40 {
			fmt.Fprintf(&text, "\n- data: [{text: 'request %d in wording %d about '}, {text: item %[2]d, alias: item}]", i, j)
		}
	}
	return text.String()
}

// largeCX returns an agent with one flow, each of whose pages has a form and two routes.
func largeCX(pages int) string {
	var text strings.Builder
	text.WriteString("\n== agent.json\nstartFlow: F\n== flows/F/F.json\n{displayName: F, transitionRoutes: [{intent: i0, targetPage: p0}]}")
	for i := range pages {
		fmt.Fprintf(&text, `
== intents/i%[1]d/i%[1]d.json
displayName: i%[1]d
== intents/i%[1]d/trainingPhrases/en.json
trainingPhrases: [{parts: [{text: request %[1]d}]}, {parts: [{text: wish %[1]d}]}]
== flows/F/pages/p%[1]d.json
displayName: p%[1]d
form: {parameters: [{displayName: v%[1]d, entityType: "@sys.number", required: true, fillBehavior: {initialPromptFulfillment: {messages: [{text: {text: [How many]}}]}}}]}
transitionRoutes: [{intent: i%[1]d, targetPage: p%[2]d}, {condition: $session.params.v%[1]d > 5, targetPage: p%[3]d}]`, i, (i+1)%pages, i/2)
	}
	return text.String()
}

func BenchmarkImport(b *testing.B) {
	for _, c := range []struct{ name, export string }{{"small", cxHotel}, {"ES of 2000 intents", largeES(2000)}, {"CX of 500 pages", largeCX(500)}} {
		b.Run(c.name, func(b *testing.B) {
			files := zipped(b, filesOf(b, c.export))
			for b.Loop() {
				imported(b, files)
			}
		})
	}
}
