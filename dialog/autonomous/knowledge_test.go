package autonomous_test

import (
	"log/slog"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"trunkline/conversation/rehearsal"
	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/dialog/cases"
	"trunkline/dialog/embed"
	"trunkline/dialog/llm"
	"trunkline/internal/models/modelstest"
	"trunkline/internal/sim"
)

var shop = fstest.MapFS{
	"help/public/returns.md": {Data: []byte("# Returns\n\nYou can return a lamp within 30 days.")},
	"help/public/broken.pdf": {},
	"help/staff/margins.md":  {Data: []byte("# Margins\n\nThe profit margin on bulbs is 60 percent.")},
	"orders.csv":             {Data: []byte("number,item,phone,cost,link\nA1,Lamp,+15550100,17,https://shop.example/a1\nA2,Shade,+15550100,9,https://other.example/a2\nB1,Bulb,+15550199,3,\n")},
}

func search(question string) sim.Step { return call("search", `{"question": "`+question+`"}`) }

func TestAnswersRecordTheirSources(t *testing.T) {
	const file = `
tools:
  search:
    knowledge:
      paths: help
      documents: [{title: Hours, category: public, text: The shop opens at nine.}]
      categories: public
`
	c := start(t, file, setup{files: shop})
	c.says("returns?", search("can I return a lamp"), search("when the shop opens"), reply("Yes.")).hears("Yes.").told("within 30 days", "opens at nine")
	if sources := c.result.Explain.Sources; !slices.Equal(sources, []string{"public/returns.md", "Hours"}) {
		t.Errorf("the sources are %q", sources)
	}
	c.says("margins?", search("profit margin on bulbs")).hears("Sorry, I don't have any information on that.").asksModel(1)
	if _, err := publish(t, strings.Replace(file, "categories: public", "categories: pubic", 1), setup{files: shop}); err == nil {
		t.Error("an empty category was accepted")
	}
	if _, err := publish(t, file, setup{}); err == nil || !strings.Contains(err.Error(), "tools.search.knowledge.paths") {
		t.Errorf("a missing folder gave %v", err)
	}
}

func TestWithNoGoodSource(t *testing.T) {
	with := func(setting string) *talk {
		return start(t, "tools: {search: {knowledge: {paths: help, "+setting+"}}}", setup{files: shop})
	}
	miss := search("volcano insurance")
	with("when_missing: handover").says("?", miss).hears(handover).leaves(dialog.Handover, "no_source")
	with("when_missing: model").says("?", miss, reply("No idea.")).hears("No idea.").told("do not answer this")
	with("response: Ask in the shop.").says("?", miss).hears("Ask in the shop.")
}

const orders = `
tools:
  identify: {builtin: identify_caller}
  orders:
    description: The caller's orders.
    records:
      file: orders.csv
      fields: [number, item, link]
      filter: {phone: "${identity}"}
      card: {title: "${item}", url: "${link}", site: shop.example}
end_context: {item: orders.outputs.item}
`

func TestADataSourceShowsOnlyTheListedFieldsOfFilteredRecords(t *testing.T) {
	s := setup{channel: dialog.Voice, files: shop, context: map[string]string{"caller": "+15550100", "identity": "+15550199"}}
	c := start(t, orders, s).says("orders", call("orders", "{}"), reply("Who?")).told("until the caller is identified").notTold("Bulb", "show_orders")
	c.says("me", call("identify", "{}"), call("orders", "{}"), reply("Two.")).told("Lamp", "Shade").notTold("Bulb", `"cost"`)
	c.says("A2", call("orders", `{"key": "A2"}`), call("end_conversation", "{}"))
	if got := c.result.Exit.Context["item"]; got != "Shade" {
		t.Errorf("the end context has %q", got)
	}
}

func TestCardsComeOnlyFromRecords(t *testing.T) {
	c := start(t, orders, setup{channel: dialog.Messenger, files: shop, context: map[string]string{"caller": "+15550100"}})
	c.says("show", call("identify", "{}"), call("show_orders", `{"keys": ["A1", "A2"]}`), reply("Here.")).told(`"shown":2`)
	if cards := c.replies[0].Cards; len(cards) != 2 || cards[0].URL != "https://shop.example/a1" || cards[1].URL != "" {
		t.Errorf("the cards are %+v", cards)
	}
	if c.says("B1", call("show_orders", `{"keys": ["B1"]}`), reply("No.")).told("no card was shown"); len(c.replies) != 1 {
		t.Errorf("the replies are %+v", c.replies)
	}
}

// example builds one of examples/, whose model follows steps.
func example(t *testing.T, name string, change func(*agentfile.Definition), steps ...sim.Step) {
	def, err := agentfile.Reader{}.Load("../../examples/" + name + "/" + name + ".yaml")
	if err != nil {
		t.Fatal(err)
	}
	change(def)
	model := sim.NewOpenAI(t)
	model.Script(steps...)
	services := agentfile.Services{Embedder: embed.NewMiniLM(modelstest.Open(t))}
	services.LLM = llm.NewChain(slog.Default(), llm.Config{Provider: "openai", URL: model.URL, APIKey: sim.Key, Model: "m"})
	agent, err := agentfile.Build(t.Context(), def, services)
	if err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile("../../examples/" + name + "/cases.csv")
	if err != nil {
		t.Fatal(err)
	}
	rows, err := cases.Read("cases.csv", data)
	if err != nil {
		t.Fatal(err)
	}
	for _, outcome := range cases.Run(t.Context(), agent, rehearsal.ForCases(agent, nil), rows).Cases {
		if outcome.Status != cases.Passed {
			t.Errorf("line %d: %q", outcome.Line, outcome.Problems)
		}
	}
}

func TestTheWeatherExample(t *testing.T) {
	forecasts := newBackend(t)
	local := func(def *agentfile.Definition) {
		for _, entry := range def.Autonomous().Tools {
			request := entry.Value.HTTP
			request.URL, request.Pick = forecasts.URL+request.URL[strings.Index(request.URL, "/v1/"):], nil
		}
	}
	example(t, "weather", local,
		call("find_place", `{"name": "Oslo"}`), call("get_forecast", `{"latitude": 59.91, "longitude": 10.75}`), reply("Oslo will have 3 degrees."),
		call("end_conversation", "{}"), call("refuse_request", `{"reason": "off_topic"}`))
	if asked := forecasts.requests[1]; !strings.Contains(asked, "latitude=59.91&longitude=10.75&temperature_unit=celsius") {
		t.Errorf("it asked %s", asked)
	}
}

func TestTheSupportExample(t *testing.T) {
	help := func(question string) sim.Step { return call("search_help", `{"question": "`+question+`"}`) }
	example(t, "support", func(*agentfile.Definition) {},
		help("How long do I have to send something back?"), reply("You have 30 days."),
		help("Who won the football league in 1987?"),
		call("products", `{"words": "desk lamp"}`), call("show_products", `{"keys": ["L-100"]}`), reply("This one may suit you."),
		call("request_return", `{"order": "482913", "reason": "damaged"}`), reply("Your reference is R-482913."),
		call("trade_sales", "{}"))
}
