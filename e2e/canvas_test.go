package e2e

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"

	"trunkline/dialog/action"
)

func box(path string) string { return `document.querySelector('.step[data-path="` + path + `"]')` }

// step chooses the step of a diagram that has a path within its intent.
func (b *tab) step(path string) {
	b.t.Helper()
	b.until("the step "+path, `((e) => (e?.click(), e))(`+box(path)+`)`)
	b.drawn(path, "[aria-pressed=true]")
}

// drawn waits until a step matches a selector.
func (b *tab) drawn(path, selector string) {
	b.t.Helper()
	b.until(path+" to be "+selector, box(path)+`?.matches(`+quoted(selector)+`)`)
}

// focused waits until a step matches a selector and has the focus. A headless window may lack it, so :focus would not do.
func (b *tab) focused(path, selector string) {
	b.t.Helper()
	b.drawn(path, selector)
	b.until("the focus on "+path, box(path)+` === document.activeElement`)
}

// hit sends a key that types nothing to whatever has the focus.
func (b *tab) hit(key string, alt bool) {
	b.eval(fmt.Sprintf(`document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key: %q, altKey: %t, bubbles: true, cancelable: true}))`, key, alt))
}

func (b *tab) offered(names string) {
	b.t.Helper()
	b.until("the offer of "+names, `[...document.querySelectorAll("[role=option] code")].map((e) => e.innerText).join(" ").startsWith(`+quoted(names)+`)`)
}

func (b *tab) yamlHas(lines string) {
	b.t.Helper()
	b.click("YAML")
	const source = `document.querySelector(".source textarea")`
	b.until("the YAML", source)
	if got := b.eval(source + ".value"); !strings.Contains(got, lines) {
		b.t.Fatalf("the YAML lacks\n%s\nin\n%s", lines, got)
	}
}

const drawnAgent = `understanding: {engine: lexical}
actions:
  check_pin: {url: "%[1]s/verify", headers: {Key: "${secrets.crm}"}, body: {pin: "${pin}"}, pick: {ok: ok}}
  get_bill: {url: "%[1]s/bill", pick: {balance: balance}}
flows:
  verified:
    slots:
      pin: {entity: digits, prompt: "Your PIN?", listen: {secure: true}}
    steps:
      - ask: pin
      - do: check_pin
      - if: not ok
        then: [{say: That PIN is wrong.}, {again: pin}]
intents:
  pay:
    utterances: [pay my bill]
    needs: verified
    slots:
      amount: {entity: money, prompt: "How much?"}
    steps:
      - do: get_bill
      - if: balance == 0
        then: [{say: Nothing is owed.}, stop]
      - ask: amount
      # Always thank them.
      - say: Paid.
  owed:
    utterances: [what do I owe]
    action: get_bill
    on_failure: {response: No luck., exit: handover}
    # In full.
    response: You owe ${balance}.
`

func TestAnAuthorWorksOnTheDiagram(t *testing.T) {
	t.Parallel()
	const secret = "key-of-the-crm"
	var marked atomic.Int32
	crm := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body := string(must(io.ReadAll(r.Body)))
		if strings.Contains(body, "5555") && r.Header.Get(action.TestHeader) != "" {
			marked.Add(1)
		}
		fmt.Fprintf(w, `{"ok": %t, "balance": 142.5, "sent": %q, "cards": [{"name": "Visa"}]}`, strings.Contains(body, "1234"), r.Header.Get("Key"))
	}))
	defer crm.Close()
	s, _ := serveStudio(t, "studio: {allow: {networks: [127.0.0.1/32]}}")
	admin := s.signIn("administrator")
	admin.do("PUT", "/v1/secrets/crm", object{"value": secret, "hosts": []string{crm.URL}})
	admin.draft("energy", fmt.Sprintf(drawnAgent, crm.URL))
	b := admin.browse("agents/energy/intents")

	watchPreview(b)
	editSteps(b)
	editShorthand(b)

	b.visit("agents/energy/actions/check_pin")
	b.click("Try it")
	b.fill("pin", "5555")
	b.click("Send")
	b.click("Cancel")
	b.click("Send")
	b.click("Send it")
	b.click("Pick cards[0].name")
	b.see("${name}")
	b.shoot("action-try")
	if page := b.eval(`document.body.innerText`); marked.Load() != 1 || strings.Contains(page, secret) || !strings.Contains(page, "[secure]") {
		t.Errorf("%d marked requests were sent, and the page says:\n%s", marked.Load(), page)
	}
	b.click("Close")
	b.yamlHas(`pick: {ok: ok, name: "cards[0].name"}`)

	try := func(action object) object { return object{"action": action} }
	const route = "/v1/agents/energy/try"
	admin.refused("POST", route, try(object{"url": crm.URL, "method": "DELETE"}), 409, "may change something")
	admin.refused("POST", route, try(object{"url": "http://" + s.http + "/?key=${secrets.crm}"}), 422, "may be sent only to")
	admin.refused("POST", "/v1/agents/hours/try", try(object{"url": crm.URL}), 409, "comes from a file")
	s.signIn("read-only").refused("POST", route, try(object{"url": crm.URL}), 403)
}

func watchPreview(b *tab) {
	b.click("Preview")
	b.say("pay my bill", "Your PIN?")
	b.drawn("needs[0]", "[aria-current]")
	b.click("Waiting in verified")
	b.say("9999", "That PIN is wrong.")
	b.drawn("steps[2].then[1]", ".lit")
	b.drawn("steps[0]", "[aria-current]")
	b.say("1234", "How much?")
	b.click("Waiting in pay")
	b.drawn("steps[2]", "[aria-current]")
	b.drawn("steps[1].then[0]", ":not(.lit)")
	if shown := strings.Fields(b.eval(`document.querySelector(".progress dl").innerText`)); strings.Join(shown, " ") != "balance 142.5 ok true pin withheld" {
		b.t.Errorf("the variables are %q", shown)
	}
	b.shoot("diagram-preview")
	b.click("Close the preview")
	b.drawn("steps[2]", ":not(.lit)")
}

func editSteps(b *tab) {
	b.step("steps[3]")
	b.hit("ArrowUp", true)
	b.focused("steps[2]", "[data-kind=say]")
	b.hit("ArrowUp", true)
	b.focused("steps[1].else[0]", "[data-kind=say]")

	b.press("a")
	b.click("Say")
	b.drawn("steps[1].else[1]", ".faulty")
	b.press("It was ${")
	b.offered("balance ok pin date") // amount is asked for later
	b.press("balance.")
	b.offered("balance.money")
	b.shoot("diagram-variables")
	b.hit("Enter", false)
	b.press(keyEscape)
	b.focused("steps[1].else[1]", ":not(.faulty)")

	b.step("steps[1]")
	b.fill("Condition", "0 >= bal")
	b.offered("balance")
	b.hit("Enter", false)

	b.eval(box("steps[2]") + `.dispatchEvent(new DragEvent("dragstart"))`)
	b.until("a place to drop it", `document.querySelector('.target [data-gap="steps[0]"]')?.dispatchEvent(new DragEvent("drop", {bubbles: true}))`)
	b.drawn("steps[0]", "[data-kind=ask]")
	b.step("steps[2].then[0]")
	b.hit("Delete", false)
	b.drawn("steps[2].then[0]", "[data-kind=stop]")
	b.click("Undo")
	b.drawn("steps[2].then[0]", "[data-kind=say]")
	b.click("Redo")
	b.yamlHas(`    steps:
      - ask: amount
      - do: get_bill
      - if: 0 >= balance
        then: [stop]
        else:
          # Always thank them.
          - say: Paid.
          - say: It was ${balance.money}
`)
}

func editShorthand(b *tab) {
	b.visit("agents/energy/intents/owed")
	b.step("on_failure.response")
	b.fill("Response", "Not now.")
	b.yamlHas("on_failure: {response: Not now., exit: handover}")
	b.visit("agents/energy/intents/owed")
	b.click("Add a step after Say")
	b.click("Stop")
	b.drawn("steps[0].on_failure[1]", "[data-kind=stop]")
	b.click("Remove the step")
	b.yamlHas(`    steps:
      - do: get_bill
        on_failure:
          - say: Not now.
          - exit: handover
      # In full.
      - say: You owe ${balance}.
`)
}

// BenchmarkTheDiagram gives the processor time that Chromium's main thread takes to draw what an author does on a diagram of 200 steps.
func BenchmarkTheDiagram(b *testing.B) {
	const part = `      - ask: n%[1]d
      - {if: n%[1]d > 9, then: [{say: Too many.}, {again: n%[1]d}]}
      - {do: look, on_failure: [{say: It failed.}]}
      - {if: left > %[1]d, then: [{say: Plenty.}], else: [{say: Few.}]}
      - say: Noted.
`
	var slots, steps strings.Builder
	for i := range 20 {
		fmt.Fprintf(&slots, "      n%d: {entity: number, prompt: How many?}\n", i)
		fmt.Fprintf(&steps, part, i)
	}
	admin := serve(b, "").signIn("administrator")
	admin.draft("long", "actions: {look: {canned: [{result: {left: 1}}]}}\nintents:\n  short: {utterances: [hello], steps: [{say: Hello.}]}\n"+
		"  long:\n    utterances: [count]\n    slots:\n"+slots.String()+"    steps:\n"+steps.String())
	page := admin.browse("agents/long/intents")
	page.drawn("start", "*")
	window := page.driver.(chromiumDriver)
	must(chromedp.Call(window.ctx, performance.Enable, performance.EnableParams{TimeDomain: "threadTicks"}))
	secondsUsed := func() float64 {
		page.eval(`new Promise((done) => requestAnimationFrame(() => setTimeout(done)))`)
		metrics := must(chromedp.Call(window.ctx, performance.GetMetrics, cdp.Empty{})).Metrics
		return metrics[slices.IndexFunc(metrics, func(m *performance.Metric) bool { return m.Name == "TaskDuration" })].Value
	}
	measure := func(name string, prepare, do func()) {
		var taken []float64
		for range 11 {
			prepare()
			before := secondsUsed()
			do()
			taken = append(taken, secondsUsed()-before)
		}
		slices.Sort(taken)
		b.ReportMetric(taken[len(taken)/2]*1000, "ms/"+name)
	}
	measure("opening", func() { page.click("short") }, func() { page.click("long") })
	page.step("steps[4]")
	measure("move", func() {}, func() { page.hit("ArrowDown", true) })
	page.hit("Enter", false)
	measure("letter", func() {}, func() { page.press("x") })
}
