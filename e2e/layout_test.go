package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// layers lists the top-level packages. Each may import only those after it, and those on its own line.
var layers = [][]string{
	{"cmd"}, {"caller", "doctor"}, {"gateway"}, {"config"}, {"sip", "web", "mail"}, {"messaging"}, {"studio"}, {"desk", "outbound"}, {"cluster"}, {"conversation"}, {"agents"},
	{"queue", "admission", "telemetry", "webhook"}, {"voice"}, {"dialog"}, {"stt", "tts"}, {"media", "dtmf"}, {"store"}, {"language"}, {"internal", "examples"},
}

// confined says which package alone may import a library.
var confined = map[string]string{
	"github.com/emiago/sipgo": "sip", "github.com/pion/webrtc": "web/rtc", "database/sql": "store",
}

// strangers must not import each other directly.
var strangers = map[string][]string{"sip": {"dialog"}, "web": {"dialog"}, "mail": {"dialog"}, "dialog": {"stt", "tts", "media", "dtmf"}, "queue": {"media", "voice"}}

func TestImportsRunDown(t *testing.T) {
	out := must(exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "trunkline/...").Output())
	for line := range strings.Lines(string(out)) {
		fields := strings.Fields(line)
		own := strings.TrimPrefix(fields[0], "trunkline/")
		if slices.Contains([]string{"bench", "e2e"}, top(own)) || own == "internal/sim" || own == "internal/peers" { // test aids use what they test
			continue
		}
		if layer(own) < 0 {
			t.Errorf("%s has no place in the layout", own)
		}
		for _, imported := range fields[1:] {
			if other, ours := strings.CutPrefix(imported, "trunkline/"); ours && (layer(other) < layer(own) || slices.Contains(strangers[top(own)], top(other))) {
				t.Errorf("%s imports %s", own, other)
			}
			for library, home := range confined {
				if strings.HasPrefix(imported, library) && !strings.HasPrefix(own, home) {
					t.Errorf("%s imports %s, which belongs in %s", own, imported, home)
				}
			}
		}
	}
}

// TestOnlyADeploymentsCatalogServesItsAgents finds code that would miss a deployment's own words by asking for the built-in ones.
func TestOnlyADeploymentsCatalogServesItsAgents(t *testing.T) {
	builtIn := regexp.MustCompile(`\blanguage\.(For\([^"]\w*[^.\w]|For\(\w+\.Language)`)
	for _, pattern := range []string{"../*/*.go", "../*/*/*.go", "../*/*/*/*.go"} {
		for _, file := range must(filepath.Glob(pattern)) {
			if !strings.HasSuffix(file, "_test.go") && !strings.HasPrefix(file, "../.") && builtIn.Match(must(os.ReadFile(file))) {
				t.Errorf("%s asks for a built-in language; use the Catalog of the agent or the host", file)
			}
		}
	}
}

func top(path string) string { return strings.Split(path, "/")[0] }

func layer(path string) int {
	return slices.IndexFunc(layers, func(names []string) bool { return slices.Contains(names, top(path)) })
}
