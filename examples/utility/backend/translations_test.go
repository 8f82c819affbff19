package main

import (
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"trunkline/conversation/rehearsal"
	"trunkline/dialog/agentfile"
	"trunkline/dialog/cases"
)

// The English agent's cases run in e2e, with the embedded model.
func TestEachTranslationPassesItsCases(t *testing.T) {
	for _, code := range []string{"es", "fr", "de", "it", "pt", "nl", "pl"} {
		t.Run(code, func(t *testing.T) {
			server := httptest.NewServer(newBackend().routes())
			defer server.Close()
			def, err := agentfile.Reader{}.Load(copyOfAgent(t, code, server.URL))
			if err != nil {
				t.Fatal(err)
			}
			agent, err := agentfile.Build(t.Context(), def, agentfile.Services{})
			if err != nil {
				t.Fatal(err)
			}
			data, _ := os.ReadFile(filepath.Join("..", code, "cases.csv"))
			rows, err := cases.Read("cases.csv", data)
			if err != nil {
				t.Fatal(err)
			}
			if report := cases.Run(t.Context(), agent, rehearsal.ForCases(agent, nil), rows); report.Passed != len(rows) {
				var text strings.Builder
				_ = report.Write(&text, "text")
				t.Error(text.String())
			}
		})
	}
}

// copyOfAgent returns the path of a copy of a translation that uses another back end.
func copyOfAgent(t *testing.T, code, backend string) string {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join("..", code))); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(dir, "utility.yaml")
	source, _ := os.ReadFile(path)
	if err := os.WriteFile(path, []byte(strings.ReplaceAll(string(source), "http://127.0.0.1:8090", backend)), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
