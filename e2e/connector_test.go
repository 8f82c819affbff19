package e2e

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"trunkline/internal/peers"
)

const smsAgent = `
id: sms
access_token: the-agents-token
welcome: Hello ${caller}.
understanding: {engine: lexical}
entities: {order: {type: digits, length: 4}}
intents:
  track:
    utterances: [where is my order]
    slots: {order: {entity: order, prompt: "Which order?"}}
    response: Order ${order} is on its way.
`

func TestTheExampleConnectorsChatOutlivesAKill(t *testing.T) {
	s := serve(t, simulatedSpeech(t)+"agents: [./sms.yaml]\nhttp: {listen: \""+peers.FreeAddress(t)+"\"}", "sms.yaml", smsAgent)
	var sent output
	provider := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		_, _ = sent.Write([]byte(r.FormValue("text") + "\n"))
	}))
	defer provider.Close()
	path, listen := filepath.Join(t.TempDir(), "connector"), peers.FreeAddress(t)
	must(exec.Command("go", "build", "-o", path, "../examples/connector").CombinedOutput())
	connector := exec.CommandContext(t.Context(), path, "-listen", listen, "-send", provider.URL, "-turns", "http://"+s.http+"/v1/agents/sms/turns")
	connector.Env = append(os.Environ(), "TRUNKLINE_TOKEN=the-agents-token")
	if err := connector.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = connector.Wait() })
	text := func(id, words string) {
		eventually(t, "the connector to take a text", func() bool {
			response, err := http.PostForm("http://"+listen, url.Values{"id": {id}, "from": {"+15550123"}, "text": {words}})
			return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
		})
	}

	text("1", "where is my order")
	s.kill()
	s.start()
	text("1", "where is my order")
	text("2", "4921")
	eventually(t, "the answer", func() bool { return strings.Contains(sent.String(), "on its way") })
	if got := sent.String(); got != "Hello +15550123.\nWhich order?\nOrder 4921 is on its way.\n" {
		t.Errorf("the caller got %q", got)
	}
}
