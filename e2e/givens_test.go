package e2e

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gorilla/websocket"

	"trunkline/internal/sim"
	"trunkline/store"
	"trunkline/store/storetest"
)

// manualGateway is the gateway that the manual's requests and calls go to, with all that they take for granted.
type manualGateway struct {
	*server
	speech    string // the settings of simulated providers
	model     *sim.OpenAI
	token     string   // the administrator's
	variables []string // of the shell
	functions string   // of the shell, which stand for programs
}

func serveTheManual(t *testing.T) *manualGateway {
	model, carrier := sim.NewOpenAI(t), must(net.ListenPacket("udp", "127.0.0.1:0"))
	t.Cleanup(func() { carrier.Close() })
	model.Obey()
	g := &manualGateway{speech: simulatedSpeech(t), model: model}
	g.server = serve(t, g.providers(model)+fmt.Sprintf(`agents: [reminder.yaml]
recording: {enabled: true, prompt: Hello.}
outbound: {allow: [US]}
sip: {listen: "127.0.0.1:0", trunks: [{name: carrier, addresses: [127.0.0.1], server: "sip:%s", number: "+12025550100"}]}`, carrier.LocalAddr()),
		"reminder.yaml", "{id: reminder, welcome: Good morning., goal: Remind.}")

	admin := g.signIn("administrator")
	admin.do("PUT", "/v1/users/"+admin.id, object{"role": "administrator", "transcripts": true, "calls": true})
	admin.do("POST", "/v1/agents", object{"source": string(must(os.ReadFile(example("bank/bank.yaml"))))})
	admin.do("POST", "/v1/agents/bank/versions", object{})
	var issued struct{ Token string }
	admin.do("POST", "/v1/tokens", object{"name": "manual"}, &issued)
	g.token = issued.Token

	programs := t.TempDir()
	for _, name := range reallyRun {
		if err := os.Symlink(must(exec.LookPath(name)), filepath.Join(programs, name)); err != nil {
			t.Fatal(err)
		}
	}
	g.variables = []string{"PATH=" + programs, "TOKEN=" + g.token, "token=secret", "expires=1799000000"}
	// A command's own --config comes later, and so counts. Whatever host curl is given, it reaches this gateway.
	g.functions = fmt.Sprintf("trunkline() { %q --config defaults.yaml \"$@\"; }\n", must(program())) +
		fmt.Sprintf("curl() { command curl --disable --silent --show-error --fail-with-body --noproxy '*' --connect-to ::%s \"$@\"; }\n", g.http)
	for name := range notRun {
		g.functions += name + "() { cat >/dev/null; }\n"
	}
	return g
}

func (g *manualGateway) providers(model *sim.OpenAI) string {
	return g.speech + fmt.Sprintf("llm: [{provider: openai, url: %q, api_key: %s, model: m}]\n", model.URL, sim.Key)
}

// givens makes what a page takes for granted, before its first command that has the key in it.
var givens = map[string]func(*reader){
	"$ID":     (*reader).recordCall,
	"$resume": (*reader).chatWithOperator,
	"coffee-bot.zip": func(r *reader) {
		var archive bytes.Buffer
		files := zip.NewWriter(&archive)
		if err := errors.Join(files.AddFS(fstest.MapFS{"bot.json": {Data: []byte(teaExport)}}), files.Close()); err != nil {
			r.t.Fatal(err)
		}
		write(r.t, r.dir, "coffee-bot.zip", archive.String())
	},
	"scenarios.yaml": func(r *reader) {
		r.model = sim.NewOpenAI(r.t)
		r.model.Script(sim.Step{Text: "[END]", Forever: true}) // with which a simulated caller hangs up
		r.save("trunkline.yaml", r.saved["trunkline.yaml"])
	},
	"trunkline rotate-key": (*reader).makeDatabase,
	"trunkline backup":     (*reader).makeDatabase,
	"trunkline restore": func(r *reader) { // on a new machine
		r.addSetting("data: restored")
	},
	"trunkline move": func(r *reader) {
		r.makeDatabase()
		r.addSetting("database: " + storetest.StartPostgres(r.t).URL)
	},
}

func (r *reader) administrator() *user {
	return &user{t: r.t, server: r.shared.server, client: http.DefaultClient, token: r.shared.token}
}

func (r *reader) recordCall() {
	admin, caller := r.administrator(), newCrowd(r.t)
	caller.number = "+15550177" // whom no page erases
	call, id := caller.connect(r.shared.uri("reminder")), ""
	eventually(r.t, "the welcome, which is recorded", func() bool {
		var found struct{ Conversations []struct{ ID string } }
		admin.do("GET", "/v1/conversations?caller="+url.QueryEscape(caller.number), nil, &found)
		if len(found.Conversations) == 0 {
			return false
		}
		id = found.Conversations[0].ID
		return strings.Contains(admin.do("GET", "/v1/conversations/"+id+"/transcript", nil), "Good morning")
	})
	_ = call.end()
	eventually(r.t, "the recording", func() bool {
		status, _ := admin.request("GET", "/v1/conversations/"+id+"/recording", nil)
		return status == http.StatusOK
	})
	r.variables = append(r.variables, "ID="+id)
}

// chatWithOperator opens a chat that takes files.
func (r *reader) chatWithOperator() {
	desk, _, err := websocket.DefaultDialer.Dial("ws://"+r.shared.http+"/v1/desk", http.Header{"Authorization": {"Bearer " + r.shared.token}})
	if err == nil {
		r.t.Cleanup(func() { desk.Close() })
		_, _, err = desk.ReadMessage()
	}
	if err != nil {
		r.t.Fatal(err)
	}
	var chat struct{ Conversation, Resume string }
	(&user{t: r.t, server: r.shared.server, client: http.DefaultClient}).do("POST", "/v1/agents/bank/turns", object{}, &chat)
	r.administrator().do("POST", "/v1/desk/conversations/"+chat.Conversation+"/messages", object{"text": "Please send the receipt."})
	r.variables = append(r.variables, "resume="+chat.Resume)
}

func (r *reader) makeDatabase() {
	must(store.OpenSQLite(r.t.Context(), filepath.Join(r.dir, "data"), slog.New(slog.DiscardHandler))).Close()
}

func (r *reader) addSetting(line string) {
	write(r.t, r.dir, "trunkline.yaml", string(must(os.ReadFile(r.own.file())))+line+"\n")
}
