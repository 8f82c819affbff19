package e2e

import (
	"fmt"
	"strings"
	"testing"

	"trunkline/internal/sim"
)

// fillIn sets the field with a label within the last group of fields that has a name.
func (b *tab) fillIn(group, label, value string) {
	b.t.Helper()
	field := fmt.Sprintf(`[...document.querySelectorAll('[role=group][aria-label=%q] [aria-label=%q]')].at(-1)`, group, label)
	b.until(label+" in "+group, `((e) => e && (e.value = `+quoted(value)+`, e.dispatchEvent(new Event("input", {bubbles: true}))))(`+field+`)`)
}

// reads waits until a reply in a preview or a sample shows a text.
func (b *tab) reads(text string) {
	b.t.Helper()
	b.until("the reply "+text, `[...document.querySelectorAll(".reply")].some((e) => e.shadowRoot?.textContent.includes(`+quoted(text)+`))`)
}

func (b *tab) say(text, reply string) {
	b.t.Helper()
	b.fill("Message", text)
	b.click("Send")
	b.reads(reply)
}

func (b *tab) choose(files ...string) {
	b.t.Helper()
	b.pick(`document.querySelector("input[type=file]")`, files...)
}

func (b *tab) publish(version string) {
	b.t.Helper()
	b.until("no problems", `!document.querySelector(".dot")`)
	b.click("Publish")
	b.fill("Name of this version", "Version "+version)
	b.click("Publish")
	b.see("Live · version " + version)
}

func TestFromTheFirstLinkToAgentsThatAnswerCalls(t *testing.T) {
	t.Parallel()
	model := sim.NewOpenAI(t)
	s := serve(t, servedBy(model, "llm"))
	link, _ := s.firstLink()
	b := s.chromium()
	b.open(strings.TrimPrefix(link, "http://"+s.http))
	b.fill("Name", "Administrator")
	b.fill("Email", "administrator@example.com")
	b.fill("Password", "short")
	b.click("Create account")
	b.see("needs at least 10")
	b.shoot("setup-error")
	b.fill("Password", testPassword)
	b.click("Create account")
	b.see("Harbour Bank")
	b.shoot("agents")

	buildScripted(b, model)
	call := s.callUntilHeard(`^start: [^\n]*\ntext: [^\n]*\[hours`, s.calling("corner-shop", "--say", "what are your hours"))
	call.expect("handled", "[hours] > We open at nine.")
	b.visit("conversations/" + call.record.ID)
	b.click("Make a test case")
	b.see("personal details")
	b.shoot("case-from-conversation")
	b.click("Add")
	b.see("intent: hours")

	buildAutonomous(b, model)
	model.Script(sim.Step{Text: "You have thirty days.", Forever: true}) // a turn that starts on a guess may ask too
	s.callUntilHeard("back.*days", s.calling("helper", "--say", "can I send it back")).expect("handled", "You have thirty days.")

	b.click("Call")
	b.see("Hang up")
	eventually(t, "the preview call", func() bool { record, _ := s.latest(); return record.Channel == "rtc" })
	b.reads("how can I help")
	b.shoot("preview-call")
	b.click("Hang up")
	b.see("The call has ended.")
	if record, _ := s.ended(); !record.Test || record.Channel != "rtc" {
		t.Errorf("the preview was stored as %+v", record)
	}
	tourTheRest(b, s.signIn("author"))
}

func buildScripted(b *tab, model *sim.OpenAI) {
	b.click("New agent")
	b.fill("Name", "Corner shop")
	b.see("Weather line")
	b.shoot("agent-new")
	b.click("Create")
	b.click("Intents")
	b.see("No intents yet")
	b.shoot("intents-empty")
	b.click("New intent")
	b.fill("Name", "hours")
	b.click("Add")
	b.fill("New utterance", "when are you open\nare you open on Monday\n")
	model.Script(sim.Step{Text: "Here are some:\n1. What time do you open?\n2. when are you open\n- What are your hours?"})
	b.click("Generate utterances")
	b.click("Generate")
	b.click("Add all")
	b.click("Add slot")
	b.fillIn("Slots", "Name of the slot", "day")
	b.fill("Entity", "date")
	b.click("Required")
	b.eval(`((e) => (e.focus(), e.setSelectionRange(16, 22), e.dispatchEvent(new Event("select"))))(document.querySelectorAll(".utterance input")[1])`)
	b.click("Mark as day")
	b.fillIn("Response", "Response", "We open at ${nine}.")
	b.see(`Unknown variable "nine"`)
	b.eval(`document.querySelector(".error").scrollIntoView({block: "center"})`)
	b.shoot("intent-error")
	b.click("Publish")
	b.see("Mend these first")
	b.shoot("publish-error")
	b.click("Cancel")
	b.click("YAML")
	b.until("the YAML", `document.querySelector(".source textarea")?.value.includes("- are you open on [Monday](day)\n      - What time do you open?\n      - What are your hours?\n")`)
	b.shoot("yaml-error")
	b.click("Intents")
	b.fillIn("Response", "Response", "We open at nine.")
	b.reads("We open at nine.")
	b.publish("1")
}

func buildAutonomous(b *tab, model *sim.OpenAI) {
	b.click("Knowledge")
	b.see("No knowledge bases yet")
	b.shoot("knowledge-empty")
	b.click("New knowledge base")
	b.fill("Name", "help")
	b.fill("Description", "Returns, delivery and prices.")
	b.click("Create")
	b.see("No documents yet")
	b.shoot("base-empty")
	dir := b.t.TempDir()
	b.choose(write(b.t, dir, "returns.md", "# Returns\nYou can return an item within 30 days."), write(b.t, dir, "prices.docx", "PK"))
	b.see("Failed")
	b.click("Write a document")
	b.fill("Title", "Delivery")
	b.fill("Category", "orders")
	b.fill("Text", "Delivery is free and takes two days.")
	b.click("Save")
	b.until("the index", `document.body.innerText.split("Ready").length === 3`)
	b.shoot("base")
	b.click("Try a search")
	b.fill("Question", "Can I return an item?")
	b.click("Search")
	b.see("within 30 days")
	b.shoot("base-search")

	b.click("Agents")
	b.click("New agent")
	b.fill("Name", "Helper")
	b.click("Autonomous")
	b.click("Create")
	b.fill("Goal", "Answer questions about orders.")
	b.shoot("autonomous-profile")
	b.visit("agents/helper/knowledge")
	b.click("help")
	b.click("Tools")
	b.see("Knowledge base")
	model.Script(sim.Step{Calls: []sim.Call{{Name: "search_help", Arguments: `{"question": "Can I return an item?"}`}}}, sim.Step{Text: "Yes, within 30 days."})
	b.click("Preview")
	b.say("<b>Can I return it?</b>", "Yes, within 30 days.")
	b.explain()
	b.see("returns.md")
	b.see("<b>Can I return it?</b>")
	b.shoot("autonomous-preview")
	b.click("Channel, language and context")
	b.fill("Start context", "tier: gold")
	b.click("Start")
	b.see("Write “tier: gold” as name = value.")
	b.fill("Start context", "tier = gold")
	b.click("Start")
	b.noDialog()
	b.publish("1")
}

// tourTheRest changes the demo agent while someone else does, and tests it.
func tourTheRest(b *tab, other *user) {
	b.visit("agents/bank/intents")
	b.see("lost_card")
	b.click("Preview")
	b.say("how much money have I got", "account number")
	b.explain()
	b.shoot("bank")
	b.eval(`document.documentElement.style.colorScheme = "dark"`)
	b.shoot("bank-dark")
	b.eval(`document.documentElement.style.colorScheme = ""`)
	b.click("Close the preview")

	var bank struct {
		Source   string
		Revision int
	}
	other.do("GET", "/v1/agents/bank", nil, &bank)
	other.do("PUT", "/v1/agents/bank/draft", object{"revision": bank.Revision, "source": strings.Replace(bank.Source, "How can I help?", "What do you need?", 1)})
	b.fill("New utterance", "what have I got left\n")
	b.see("Took in the changes of author@example.com")
	b.publish("2")
	b.click("History")
	b.see("Published version 2")
	b.shoot("history")
	b.click("Compare")
	b.fill("From", "1")
	b.see("+welcome: Thanks for calling Harbour Bank. What do you need?")
	b.click("Close")

	b.click("Tests")
	b.see("No test cases yet")
	b.shoot("tests-empty")
	b.choose(example("bank/cases.csv"))
	b.see("intent: balance")
	b.click("New case")
	b.fill("The caller says", "I lost my card")
	b.click("Save")
	b.see("expects nothing")
	b.shoot("case-error")
	b.fill("Expected intent", "balance")
	b.click("Save")
	b.until("the dialog to close", `!document.querySelector("dialog")`)
	b.shoot("tests")
	b.click("Run all")
	b.see("1 failed")
	b.click("Hide those that passed")
	b.shoot("run")

	b.click("Share")
	b.click("New link")
	b.fill("Name", "For review")
	b.click("Create")
	b.see("#/try/")
	b.shoot("share")
	link := b.eval(`document.querySelector(".notice code").textContent`)
	b.click("Sign out")
	b.see("Sign in")
	b.shoot("sign-in")
	b.open(strings.TrimPrefix(link, "http://"+b.server.http))
	b.say("I lost my card", "account number")
	b.shoot("try")
}

// explain opens the explanation of a preview's last turn.
func (b *tab) explain() {
	b.t.Helper()
	b.until("an explanation", `((e) => e && (e.open = true))(document.querySelector(".preview .explanation:last-child"))`)
}

func TestEveryFormShowsEveryTemplateWithoutChangingIt(t *testing.T) {
	t.Parallel()
	s, _ := serveStudio(t, "")
	admin := s.signIn("administrator")
	var templates []struct{ Source string }
	admin.do("GET", "/v1/templates", nil, &templates)
	b := admin.browse("agents")
	for _, template := range append(templates, struct{ Source string }{}) {
		agent := struct{ ID string }{"hours"} // from a file
		if template.Source != "" {
			admin.do("POST", "/v1/agents", object{"source": template.Source}, &agent)
		}
		b.visit("agents/" + agent.ID)
		b.see(agent.ID + " · ")
		for tab := range strings.FieldsSeq(b.eval(`[...document.querySelectorAll(".page > .tabs a")].map((a) => a.hash.split("/").at(-1)).join(" ")`)) {
			b.visit("agents/" + agent.ID + "/" + tab)
			b.until("the tab "+tab, `document.querySelector(".page > .tabs [aria-current=true]")?.hash.endsWith(`+quoted(tab)+`) && !document.querySelector(".spinner")`)
			b.eval(`(async () => { for (const entry of [...document.querySelectorAll(".collection > div nav button")].reverse()) await entry.click(); })()`)
			if fault := b.eval(`document.querySelector(".failure, .dot, .page-head .badge.warn")?.outerHTML`); fault != "" {
				t.Errorf("%s, %s: %s", agent.ID, tab, fault)
			}
			if agent.ID == "order-status" || agent.ID == "weather" || agent.ID+tab == "hoursintents" {
				b.shoot(agent.ID + "-" + tab)
			}
		}
	}
	for _, response := range []object{{"type": "nonsense"}, {"when": "1 +", "text": "a"}, {"cards": []object{{}}, "choices": []object{{}}, "fields": []object{{}}}, {"file": "a.wav"}} {
		for channel := range strings.FieldsSeq("web voice sms whatsapp messenger rcs apple email") {
			admin.do("POST", "/v1/editor/sample", object{"response": []object{response}, "channel": channel, "language": "en"})
		}
	}

	b.click("Secrets")
	b.see("No secrets yet")
	b.shoot("secrets-empty")
	b.click("New secret")
	b.fill("Name", "shop_token")
	b.fill("Value", "a value")
	b.fill("Hosts", "api.example.com/orders")
	b.click("Save")
	b.see("is not a host")
	b.shoot("secret-error")
	b.fill("Hosts", "api.example.com")
	b.click("Save")
	b.see("${secrets.shop_token}")
	b.shoot("secrets")
	b.click("People")
	b.click("New person")
	b.fill("Name", "<b>Author</b>")
	b.fill("Email", "author@example.com")
	b.fill("Password", testPassword)
	b.click("Save")
	b.see("<b>Author</b>")
	for _, page := range [][2]string{{"changes", "Added the user"}, {"account", "API tokens"}, {"agents", "Weather line"}, {"agents/gone", "does not exist"}, {"nowhere", "No such page"}} {
		b.visit(page[0])
		b.see(page[1])
		b.shoot("page-" + strings.ReplaceAll(page[0], "/", "-"))
	}
}
