package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const teaExport = `{"metadata": {"importType": "LEX"}, "resource": {"name": "Tea Room", "locale": "en-GB", "voiceId": "Amy",
  "slotTypes": [{"name": "Tea", "enumerationValues": [{"value": "green"}, {"value": "black"}]}],
  "intents": [{"name": "OrderTea", "sampleUtterances": ["a pot of {tea} tea"], "<b>mood</b>": "calm",
    "slots": [{"name": "tea", "slotType": "Tea", "slotConstraint": "Required"}]}]}}`

func TestImportWritesAnAgentAndNeverOverwritesOne(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	export, agent := write(t, dir, "tea.json", teaExport), filepath.Join(dir, "tea.yaml")
	expectInOrder(t, run(t, "", "import", export, "-o", agent), "Imported tea-room from Lex V1", "no words of its own", `"voiceId" was left out`, "tea.json:1: resource.voiceId")
	expectInOrder(t, run(t, "", "check", agent), "ok, scripted agent tea-room")
	write(t, dir, "tea.yaml", "edited")
	if _, stderr, err := try(t, "", "import", export, "-o", agent); err == nil || !strings.Contains(stderr, "--force") || string(must(os.ReadFile(agent))) != "edited" {
		t.Errorf("importing again: %v, %s", err, stderr)
	}
}

func TestTheStudioShowsWhatAnImportLosesAndThenCreatesTheAgent(t *testing.T) {
	t.Parallel()
	s, _ := serveStudio(t, "")
	b, dir := s.signIn("administrator").browse("agents"), t.TempDir()
	b.click("Bring a bot")
	b.pick(`document.querySelector("dialog input[accept]")`, write(t, dir, "cut.zip", "PK\x03\x04"))
	b.see("is damaged")
	b.shoot("import-choose")
	b.click("Close")
	b.choose(write(t, dir, "tea.json", teaExport))
	b.see("Import from Lex V1")
	b.see(`The setting "<b>mood</b>" was left out.`)
	b.eval(`document.querySelector(".losses details").open = true`)
	b.see("tea.json:3: resource.intents[0]")
	b.shoot("import-review")
	b.click("Create")
	b.see("tea-room · ")
}
