package e2e

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"
)

func TestCheckNamesEveryProblemWithItsLine(t *testing.T) {
	dir := t.TempDir()
	agent := write(t, dir, "agents/shop.yaml", "id: shop\nkind: scripted\nwelcom: Hi\nintents:\n  a:\n    utterances: [x]\n    slots:\n      d: {entity: dat, prompt: When}\n    response: y\n")
	deployment := write(t, dir, "trunkline.yaml", "agents: [./agents]\nhtp: {}\nstt: [{provider: deepgram}]\ndrain: 5\nhandover: {to: desk}\n")
	_, stderr, err := try(t, "", "check", deployment)
	if err == nil {
		t.Error("no failure")
	}
	expectInOrder(t, stderr, deployment+":2", `did you mean "http"`, deployment+":3", "api_key", deployment+":4", deployment+":5", "sip:",
		agent+":3", `did you mean "welcome"`, agent+":8", `did you mean "date"`)
}

func TestCheckKnowsRoutesAndLanguages(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "tienda.yaml", "id: tienda\nlanguage: es-ES\nintents: {hola: {utterances: [hola], response: Hola}}\n")
	deployment := write(t, dir, "trunkline.yaml", "agents: [.]\nroutes: [{number: '+15550100', agent: tiendas}]\n")
	_, stderr, _ := try(t, "", "check", deployment)
	expectInOrder(t, stderr, "es-ES", "embedded recogniser", `did you mean "tienda"`)
	expectInOrder(t, run(t, "", "check", example("demo.yaml"), example("bank/bank.yaml")), "ok, deployment", "ok, scripted agent bank")
}

func TestCheckKnowsThatAnthropicCannotModerate(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "a.yaml", "id: a\nkind: autonomous\ngoal: Help.\nguardrails: {moderation: true}\n")
	deployment := write(t, dir, "trunkline.yaml", "agents: [a.yaml]\nllm: [{provider: anthropic, api_key: k, model: m}]\n")
	_, stderr, _ := try(t, "", "check", deployment)
	expectInOrder(t, stderr, "trunkline.yaml:2", "agent a", "no moderation")
}

func TestCommandsTakeFoldersAndIDs(t *testing.T) {
	dir := t.TempDir()
	agent := write(t, dir, "agents/hours.yaml", hoursAgent+"access_token: ${secrets.token}\nallowed_origins: ['https://example.com/']")
	deployment := write(t, dir, "trunkline.yaml", "agents: [agents]\nsecrets: {token: x}")
	expectInOrder(t, run(t, "", "check", filepath.Dir(agent))+run(t, "", "check", "--config", deployment), "ok, agents [hours]", "ok, deployment")
	_, stderr, _ := try(t, "", "chat", agent)
	expectInOrder(t, stderr, "secrets.token", "--config")
	_, stderr, _ = try(t, "", "chat", "huors", "--config", deployment)
	expectInOrder(t, stderr, `did you mean "hours"`)
	expectInOrder(t, run(t, "when are you open\n", "chat", "hours", "--config", deployment), "At nine.")
	expectInOrder(t, (&server{t: t, dir: dir}).latestRecord(), "Test:true")
}

func TestChatPrintsALineOfJSONForEachMessage(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(run(t, "\uFEFFwhat's my balance\r\n1234 5678\r\n\r\nbye\r\nlet me talk to a human\r\n", "chat", "--json", example("bank/bank.yaml"))), "\n")
	var got []string
	for _, line := range lines {
		var turn struct {
			Intent, Outcome string
			Slots           map[string]string
		}
		if err := json.Unmarshal([]byte(line), &turn); err != nil {
			t.Fatal(err)
		}
		got = append(got, turn.Intent+"/"+turn.Slots["account"]+"/"+turn.Outcome)
	}
	if want := "balance// balance/12345678/ fallback// goodbye//abandoned person//escalated"; strings.Join(got, " ") != want {
		t.Errorf("got %q", got)
	}
	expectInOrder(t, run(t, "when do you open\n", "chat", example("bank/bank.yaml")), "agent: Thanks for calling", "agent: We're open")
}

func TestTestFailsWhenACaseDoes(t *testing.T) {
	cases := write(t, t.TempDir(), "cases.csv", "Bank cases\n\nMessage;Expected Intent\nI lost my card;lost_card\nwhen are you open;balance\n")
	stdout, _, err := try(t, "", "test", "--json", example("bank/bank.yaml"), cases)
	if err == nil || strings.TrimSpace(stdout) != `{"passed":1,"partial":0,"failed":1}` {
		t.Errorf("got %s, %v", stdout, err)
	}
}

func TestDocumentsAreExtractedAndSearched(t *testing.T) {
	dir := t.TempDir()
	fees := write(t, dir, "fees.csv", "Service;Fee\nPaying abroad;2%\n")
	write(t, dir, "hours.md", "# Hours\n\nBranches open at nine.\n")
	write(t, dir, "broken.pdf", "not a PDF")
	expectInOrder(t, run(t, "", "knowledge", "extract", fees), "Service", "Paying abroad", "2%")
	stdout, stderr, err := try(t, "what do you charge overseas\n\nwhen do you open\n", "knowledge", "search", "--json", dir)
	if lines := strings.Split(stdout, "\n"); err != nil || len(lines) != 4 ||
		!strings.HasPrefix(lines[0], `{"results":[{"source":"fees.csv"`) || !strings.HasPrefix(lines[2], `{"results":[{"source":"hours.md"`) {
		t.Errorf("got %s, %v", stdout, err)
	}
	expectInOrder(t, stderr, "broken.pdf")
}

func TestWhatIsSaidIsTranscribed(t *testing.T) {
	dir := t.TempDir()
	wav := filepath.Join(dir, "said.wav")
	run(t, "", "say", "Your card will arrive on **Monday**.", "-o", wav)
	stdout, stderr, err := try(t, "", "transcribe", write(t, dir, "notes.wav", "not a recording"), wav)
	if !strings.HasPrefix(stdout, "\n") || err == nil {
		t.Errorf("a bad file must fail and keep its line: %q, %v", stdout, err)
	}
	expectInOrder(t, stdout, "card", "arrive", "monday")
	expectInOrder(t, stderr, "notes.wav", "WAV")
}
