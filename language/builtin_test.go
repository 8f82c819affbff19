package language_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"trunkline/doctor/languagecheck"
	"trunkline/language"
)

func TestConformance(t *testing.T) {
	catalog := language.For(language.Default).Catalog()
	if err := catalog.Check(); err != nil {
		t.Fatal(err)
	}
	for _, l := range catalog.Folders() {
		t.Run(l.Tag, func(t *testing.T) {
			if err := languagecheck.Check(l); err != nil {
				t.Error(err)
			}
		})
	}
}

// TestAnExportedFolderIsTheSameLanguage also holds the built-in files to the checks of a deployment's.
func TestAnExportedFolderIsTheSameLanguage(t *testing.T) {
	dir := t.TempDir()
	for _, l := range language.For(language.Default).Catalog().Folders() {
		if _, err := language.Export(l.Tag, dir); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := language.Export("es", dir); err == nil {
		t.Error("a folder was overwritten")
	}
	catalog, err := language.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	if err := languagecheck.Check(catalog.For("es")); err != nil || !catalog.For("es").Customised() {
		t.Error(err)
	}
}

func TestADeploymentsExamplesAreRun(t *testing.T) {
	catalog, err := language.Load(fstest.MapFS{
		"zu/responses.yaml":       {Data: []byte("standard: {goodbye: Sala kahle.}")},
		"zu/spoken.yaml":          {Data: []byte("numbers: {cardinal: {0: iqanda, 1: kunye, 2: kuningi}}")},
		"zu/testdata/spoken.yaml": {Data: []byte("spoken: {'1': kunye, '2': kubili}")},
	})
	if err != nil {
		t.Fatal(err)
	}
	got := languagecheck.Check(catalog.For("zu")).Error()
	if !strings.Contains(got, "standard.welcome") || !strings.Contains(got, `"2" is spoken as "kuningi"`) || strings.Contains(got, "kunye") {
		t.Error(got)
	}
}
