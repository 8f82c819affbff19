package autonomous_test

import (
	"context"
	"errors"
	"iter"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/a2aproject/a2a-go/v2/a2a"
	"github.com/a2aproject/a2a-go/v2/a2asrv"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"trunkline/dialog"
)

const lookup = `
tools:
  lookup:
    description: Look up an order.
    inputs:
      properties:
        order: {type: string, pattern: "^[0-9]+$"}
        since: {format: date}
      required: [order]
    http: {url: "${secrets.api}/orders/${order}"}
`

func TestInputsAreEnforcedInFull(t *testing.T) {
	for arguments, want := range map[string]string{
		`{}`:                                     "order is missing: ask the caller",
		`{"order": 12}`:                          "want string",
		`{"order": "../admin"}`:                  "does not match pattern",
		`{"order": "12", "since": "2027-02-30"}`: "not valid date",
		`{"order": "12", "caller": "x"}`:         "additional properties",
		`["12"]`:                                 "not a JSON object",
	} {
		start(t, lookup, setup{}).says("my order", call("lookup", arguments), reply("Which?")).told(want).requested()
	}
}

func TestAToolHasInstructionsAndAComfortStatement(t *testing.T) {
	c := start(t, lookup+"    before: Ask for the number.\n    after: Give the status only.\n    comfort: Let me look.", onCall)
	c.says("order 12", call("lookup", `{"order": "12"}`), reply("Shipped.")).hears("Shipped.").told("Ask for the number.", "Give the status only.", `tool: {"data":`)
	if first := c.replies[0]; first.Type != dialog.ComfortReply || first.Text != "Let me look." || c.result.Explain.Tools[0].Name != "lookup" {
		t.Errorf("got %+v and %+v", first, c.result.Explain.Tools)
	}
	c.says("thanks", reply("Welcome.")).notTold("Give the status only.")
}

func TestAFailedToolIsToldToTheModel(t *testing.T) {
	c := start(t, `tools: {t: {description: d, http: {url: "${secrets.api}/broken"}}}`, setup{})
	if c.says("hi", call("t", ""), reply("It is down.")).hears("It is down.").told("502"); c.result.Explain.Tools[0].Error == "" {
		t.Error("the failure was not recorded")
	}
}

func TestCode(t *testing.T) {
	const file = `
tools:
  loan:
    description: Work out a payment.
    inputs: {properties: {amount: {type: number}, months: {type: integer, default: 12}}}
    code: |
      def run(inputs, context):
          while inputs["amount"] < 0:
              pass
          return {"monthly": math.ceil(inputs["amount"] / inputs["months"]), "on": context["date"]}
`
	start(t, file, setup{}).says("loan", call("loan", `{"amount": 1000}`), reply("84.")).told(`{"monthly":84,"on":"2027-03-09"}`)
	start(t, file, setup{}).says("loan", call("loan", `{"amount": -1}`), reply("No.")).told("too many steps")
}

func TestABackgroundToolAnswersInALaterTurn(t *testing.T) {
	c := start(t, lookup+"    background: The search has begun.", onCall)
	release := make(chan struct{})
	c.backend.meanwhile(func() { <-release })
	find := call("lookup", `{"order": "12"}`)
	c.says("order 12", find, reply("I am looking.")).hears("I am looking.").told("The search has begun.")
	c.says("well?", find, reply("Not yet.")).told("still running").notTold("shipped")
	close(release)
	<-c.result.Ready
	waiting, ready := c.result, dialog.Input{Kind: dialog.Event, Text: dialog.ReadyEvent}
	c.send(t.Context(), ready, reply("It has shipped.")).hears("It has shipped.").told("shipped").requested("GET /orders/12")
	c.send(t.Context(), ready).hears("").asksModel(0)

	c.result = waiting // as if that turn had been thrown away
	c.says("any news?", reply("Shipped.")).told(`"status":"shipped"`)
	elsewhere := start(t, lookup+"    background: x", onCall)
	elsewhere.result = waiting
	elsewhere.says("any news?", reply("I lost it.")).told("outcome is unknown")
}

func TestEarlierConversationsNeedAnIdentifiedCaller(t *testing.T) {
	const file = `
tools:
  identify: {builtin: identify_caller}
  earlier: {builtin: earlier_conversations}
  sign_in: {description: d, identifies: phone, code: "def run(inputs, context): return {'phone': '+15550100'}"}
`
	s := setup{channel: dialog.Voice, context: map[string]string{"caller": "+15550100"}, history: map[string][]string{"+15550100": {"a lost parcel"}}}
	identify, earlier := call("identify", "{}"), call("earlier", "{}")
	start(t, file, s).says("hi", earlier, reply("Who?")).notTold("lost parcel").says("me", identify, earlier, reply("Yes.")).told("lost parcel")
	s.channel = dialog.Web
	start(t, file, s).says("hi", identify, earlier, reply("Who?")).notTold("lost parcel").says("me", call("sign_in", "{}"), earlier, reply("Yes.")).told("lost parcel")
}

func TestExampleReplies(t *testing.T) {
	const file = `
tools:
  style:
    examples:
      - {caller: hello, reply: one}
      - {caller: thanks, reply: two}
      - {caller: goodbye, reply: three}
      - {caller: my parcel is late, reply: So sorry for the wait.}
`
	start(t, file, setup{}).says("late", call("style", `{"message": "a late parcel"}`), reply("Sorry.")).told(`[{"caller":"my parcel is late"`).notTold("three")
}

func needsToken(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer open-sesame" {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		next.ServeHTTP(w, r)
	})
}

func newMCPHandler() http.Handler {
	type item struct {
		Item string `json:"item"`
	}
	stock := func(_ context.Context, _ *mcp.CallToolRequest, in item) (*mcp.CallToolResult, map[string]int, error) {
		if in.Item == "unicorn" {
			return nil, nil, errors.New("we sell no unicorns")
		}
		return nil, map[string]int{in.Item: 7}, nil
	}
	server := mcp.NewServer(&mcp.Implementation{Name: "shop"}, nil)
	mcp.AddTool(server, &mcp.Tool{Name: "stock", Description: "Count the stock.", Annotations: &mcp.ToolAnnotations{ReadOnlyHint: true}}, stock)
	mcp.AddTool(server, &mcp.Tool{Name: "reserve"}, stock)
	mcp.AddTool(server, &mcp.Tool{Name: "unlisted"}, stock)
	return needsToken(mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, nil))
}

func TestMCP(t *testing.T) {
	var handler atomic.Value
	handler.Store(newMCPHandler())
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { handler.Load().(http.Handler).ServeHTTP(w, r) }))
	t.Cleanup(server.Close)
	const file = `
tools:
  count: {mcp: {url: "${secrets.mcp}", tool: stock, headers: &auth {Authorization: "Bearer ${secrets.token}"}}}
  reserve: {mcp: {url: "${secrets.mcp}", headers: *auth}}
`
	s := setup{channel: dialog.Voice, secrets: map[string]string{"mcp": server.URL, "token": "open-sesame"}}
	c := start(t, file, s)
	c.says("hats?", call("count", `{}`), call("count", `{"item": "hats"}`), reply("Seven.")).
		told("Count the stock.", "item is missing", `{"data":{"hats":7}}`).notTold("unlisted")
	c.says("unicorns?", call("count", `{"item": "unicorn"}`), reply("None.")).told("we sell no unicorns")
	c.says("keep one", call("reserve", `{"item": "hat"}`)).hears("Just to confirm: reserve, item hat. Shall I go ahead?")
	handler.Store(newMCPHandler()) // a restart
	c.says("yes", reply("Kept.")).told(`{"data":{"hat":7}}`)

	s.secrets["token"] = "wrong"
	start(t, file, s).says("hats?", reply("I cannot look.")).hears("I cannot look.").told("count is out of order").notTold("offered count")
}

func TestAnAgentThatIsNoLongerUsedEndsItsMCPSession(t *testing.T) {
	handler, ended := newMCPHandler(), make(chan bool, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if handler.ServeHTTP(w, r); r.Method == http.MethodDelete {
			ended <- true
		}
	}))
	t.Cleanup(server.Close)
	s := setup{secrets: map[string]string{"mcp": server.URL}, neverClosed: true}
	start(t, `tools: {stock: {mcp: {url: "${secrets.mcp}", headers: {Authorization: Bearer open-sesame}}}}`, s).
		says("hats?", reply("Let me see.")).told("Count the stock.")
	for deadline := time.Now().Add(time.Minute); len(ended) == 0; time.Sleep(10 * time.Millisecond) {
		if runtime.GC(); time.Now().After(deadline) {
			t.Fatal("the session is still open")
		}
	}
}

// bookSeat asks one question, and then completes its task.
func bookSeat(_ context.Context, e *a2asrv.ExecutorContext) iter.Seq2[a2a.Event, error] {
	return func(yield func(a2a.Event, error) bool) {
		state, text := a2a.TaskStateCompleted, "Booked: "+e.Message.Parts[0].Text()
		if e.StoredTask == nil {
			state, text = a2a.TaskStateInputRequired, "Window or aisle?"
			if !yield(a2a.NewSubmittedTask(e, e.Message), nil) {
				return
			}
		}
		yield(a2a.NewStatusUpdateEvent(e, state, a2a.NewMessage(a2a.MessageRoleAgent, a2a.NewTextPart(text))), nil)
	}
}

func TestA2A(t *testing.T) {
	mux := http.NewServeMux()
	server, other := httptest.NewServer(needsToken(mux)), newBackend(t)
	t.Cleanup(server.Close)
	for path, url := range map[string]string{a2asrv.WellKnownAgentCardPath: server.URL + "/invoke", "/astray.json": other.URL} {
		interfaces := []*a2a.AgentInterface{a2a.NewAgentInterface(url, a2a.TransportProtocolJSONRPC)}
		mux.Handle(path, a2asrv.NewStaticAgentCardHandler(&a2a.AgentCard{Name: "seats", SupportedInterfaces: interfaces}))
	}
	mux.Handle("/invoke", a2asrv.NewJSONRPCHandler(a2asrv.NewHandler(a2asrv.AgentExecutorFunc(bookSeat))))
	const file = `tools: {seats: {description: d, changes: false, a2a: {url: "${secrets.a2a}", headers: {Authorization: Bearer open-sesame}}}}`

	c := start(t, file, setup{secrets: map[string]string{"a2a": server.URL}})
	c.says("a seat", call("seats", `{"message": "a seat"}`), reply("Which?")).told(`"finished":false,"reply":"Window or aisle?"`)
	c.says("aisle", call("seats", `{"message": "aisle"}`), reply("Done.")).told(`"finished":true,"reply":"Booked: aisle"`)

	c = start(t, file, setup{secrets: map[string]string{"a2a": server.URL + "/astray.json"}})
	if c.says("a seat", call("seats", `{"message": "a seat"}`), reply("No.")).told("another host"); len(other.requests) > 0 {
		t.Error("the token went to the host that the card named")
	}
}

const scriptedPIN = `
id: pins
kind: scripted
description: Changes a PIN.
entities: {pin: {type: digits, length: 4}}
intents:
  change:
    utterances: [change my pin]
    slots:
      pin: {entity: pin, prompt: "Key your new PIN.", listen: {secure: true}}
    response: It is changed.
`

func TestAScriptedAgentAsATool(t *testing.T) {
	const file = "tools: {pins: {agent: pins}}"
	c := start(t, file, setup{channel: dialog.Voice, others: []string{scriptedPIN}})
	c.says("change my pin", call("pins", "{}")).hears("Key your new PIN.").told("offered pins: Changes a PIN.")
	if expect := c.result.State.Expect; expect.Length != 4 || !expect.Listen.Secure || c.agent.Judge(c.result.State, "one two") != dialog.Incomplete {
		t.Errorf("it expects %+v", expect)
	}
	if c.send(t.Context(), dialog.Input{Kind: dialog.Keys, Text: "8642"}).hears("It is changed.").asksModel(0); c.result.Heard != dialog.Hidden {
		t.Errorf("%q would be stored", c.result.Heard)
	}
	c.says("thanks", reply("Welcome.")).hears("Welcome.").told("It is changed.").notTold("8642")

	c.says("what is the weather", call("pins", "{}"), call("pins", "{}"), reply("I cannot say.")).hears("I cannot say.")

	slotless := "id: pins\ndescription: d\nintents: {hi: {utterances: [hi], response: Hi.}}"
	if _, err := publish(t, file, setup{others: []string{slotless}}); err == nil || !strings.Contains(err.Error(), "no slots") {
		t.Errorf("got %v", err)
	}
}

func TestAnAutonomousAgentAsATool(t *testing.T) {
	const bills = "id: bills\nkind: autonomous\ngoal: Take payments.\ndetection: The caller wants to pay.\nend_context: {paid: pay_bill.inputs.amount}" + payment
	c := start(t, "tools: {bills: {agent: bills}}", setup{channel: dialog.Voice, others: []string{bills}})
	c.says("pay 50 on bill 7731", call("bills", "{}"), pay).hears(readBack).requested()
	c.says("yes", call("end_conversation", "{}"), reply("Anything else?")).hears("Anything else?").requested(paid).
		told("The caller wants to pay.", `{"finished":{"paid":"50"}}`)
	if c.result.Exit != nil || c.result.Explain.Spent.Output != 40 {
		t.Errorf("got %+v", c.result)
	}

	circle := "id: bills\nkind: autonomous\ngoal: g\ndescription: d\ntools: {back: {agent: helper, description: d}}"
	if _, err := publish(t, "tools: {bills: {agent: bills}}", setup{others: []string{circle}}); err == nil || !strings.Contains(err.Error(), "circle") {
		t.Errorf("got %v", err)
	}
}
