package e2e

import (
	"fmt"
	"strings"
	"testing"

	"trunkline/internal/sim"
)

// workshop is an administrator in a browser, and a colleague who changes the same things through the API.
type workshop struct {
	*tab
	colleague *user
	model     *sim.OpenAI
}

func TestTheStudioLosesNoWork(t *testing.T) {
	t.Parallel()
	s, model := serveStudio(t, "")
	b := s.signIn("administrator").browse("agents")
	colleague := s.signIn("second:administrator")
	for _, job := range []struct {
		name string
		run  func(workshop)
	}{
		{"leaving, undo and redo", workshop.leaveAndUndo},
		{"two authors", workshop.editTogether},
		{"unfinished fields", workshop.leaveUnfinished},
		{"renames", workshop.rename},
		{"the preview", workshop.previewChanges},
		{"generated utterances", workshop.generate},
		{"a failing model", workshop.previewAFault},
		{"roll-backs", workshop.rollBack},
		{"names in other scripts", workshop.nameInOtherScripts},
		{"documents", workshop.writeDocuments},
		{"secrets", workshop.addSecretTwice},
		{"settings", workshop.changeSettingsTogether},
	} {
		t.Run(job.name, func(t *testing.T) {
			own, other := *b, *colleague
			own.t, other.t = t, t
			job.run(workshop{&own, &other, model})
		})
	}
}

const cafeDraft = `# The counter's line.
understanding: {engine: lexical}
entities:
  size: {values: [small, large]} # no medium
actions:
  place:
    url: https://cafe.example/orders
    body: {cup: "${cup}"} # as the till wants it
intents:
  hours:
    utterances: [when are you open]
    response: At nine. # in winter too
  order:
    utterances: ["a [small](cup) coffee"]
    slots:
      cup: {entity: size, prompt: Which size}
    action: place
    response: One ${cup} coffee.
`

func (w workshop) openCafe(id, page string) {
	w.colleague.draft(id, cafeDraft)
	w.visit("agents/" + id + "/" + page)
	w.see(id + " · ")
}

// stored waits until the answer to a GET holds each of some texts.
func (w workshop) stored(path string, texts ...string) {
	w.t.Helper()
	for _, text := range texts {
		eventually(w.t, path+" to hold "+text, func() bool { return strings.Contains(w.colleague.do("GET", "/v1/"+path, nil), text) })
	}
}

// holds waits until the field with a label has a value.
func (b *tab) holds(label, value string) {
	b.t.Helper()
	b.until(label+" to be "+value, named("input, textarea, select", label)+`?.value === `+quoted(value))
}

func (b *tab) noDialog() {
	b.t.Helper()
	b.until("the dialog to close", `!document.querySelector("dialog")`)
}

func (w workshop) colleagueEdits(id, from, to string) {
	var agent struct {
		Source   string
		Revision int
	}
	w.colleague.do("GET", "/v1/agents/"+id, nil, &agent)
	w.colleague.do("PUT", "/v1/agents/"+id+"/draft", object{"revision": agent.Revision, "source": strings.Replace(agent.Source, from, to, 1)})
}

func (w workshop) leaveAndUndo() {
	w.openCafe("left", "intents/hours")
	w.fill("Response", "At ten.")
	w.stored("agents/left", "At ten. # in winter too")
	w.click("Undo")
	w.holds("Response", "At nine.")
	w.stored("agents/left", "At nine.")
	w.click("Redo")
	w.holds("Response", "At ten.")
	w.fill("Response", "At noon.")
	w.visit("agents")
	w.stored("agents/left", "At noon. # in winter too", "# The counter's line.")
}

func (w workshop) editTogether() {
	w.openCafe("shared", "intents/hours")
	w.holds("Response", "At nine.")
	w.colleagueEdits("shared", "Which size", "Small or large")
	w.fill("Response", "At ten.")
	w.stored("agents/shared", "At ten. # in winter too", "Small or large")
	w.click("Undo")
	w.stored("agents/shared", "At nine.", "Small or large")

	w.colleagueEdits("shared", "At nine.", "At eight.")
	w.fill("Response", "At noon.")
	w.click("Choose")
	w.see("At eight.")
	w.shoot("clash")
	w.click("Keep mine")
	w.click("Merge")
	w.stored("agents/shared", "At noon. # in winter too")
}

func (w workshop) leaveUnfinished() {
	const body = `{"cup": ${cup}}`
	w.openCafe("unfinished", "actions")
	w.fill("Body", body)
	w.see("This is not valid JSON yet, from ${cup}} on line 1")
	w.shoot("body-unfinished")
	w.reload()
	w.holds("Body", body)
	w.fill("Body", `{"size": "${cup}"}`)
	w.stored("agents/unfinished", "size: ${cup}", "# as the till wants it")

	w.visit("agents/unfinished/intents/order")
	w.click("Add slot")
	w.see("Give the new one a name, or remove it")
	w.fillIn("Slots", "Name of the slot", "milk")
	w.see("This is not filled in yet")
	w.click("Publish")
	w.see("Intents › order › Slots › milk › Entity: This is not filled in yet")
	w.click("Cancel")
}

func (w workshop) rename() {
	w.openCafe("renamed", "intents/order")
	w.colleague.do("PUT", "/v1/agents/renamed/cases", object{"revision": 0, "cases": []object{
		{"message": "a small coffee", "expected_intent": "order", "expected_slots": "cup=small", "expected_action": "place"},
	}})
	w.holds("Name of the slot", "cup")
	w.eval(`((e) => (e.focus(), e.select()))(` + named("input", "Name of the slot") + `)`)
	w.press("mug" + keyEnter)
	w.see("Renamed cup to mug, also in 3 other places and 1 test case.")
	w.shoot("renamed")
	w.stored("agents/renamed", "[small](mug)", "One ${mug} coffee.", `{cup: \"${mug}\"} # as the till wants it`)
	w.stored("agents/renamed/cases", "mug=small")
	w.click("Undo")
	w.stored("agents/renamed", "[small](cup)")
	w.stored("agents/renamed/cases", "cup=small")
	w.click("Redo")
	w.stored("agents/renamed/cases", "mug=small")
	w.fill("Name of the slot", "a mug")
	w.see("It is still mug")

	w.colleague.do("PUT", "/v1/agents/renamed/scenarios", object{"revision": 0, "source": "scenarios: [{goal: A coffee, expect: {action: place}}]"})
	w.click("Entities")
	w.fill("Name of the entity", "cup_size")
	w.see("Renamed size to cup_size")
	w.click("Actions")
	w.fill("Name of the action", "send_order")
	w.stored("agents/renamed", "action: send_order", "entity: cup_size", "# no medium")
	w.stored("agents/renamed/cases", "send_order")
	w.stored("agents/renamed/scenarios", "action: send_order")
	w.publish("1")

	w.click("Tests")
	w.click("New case")
	w.fill("The caller says", "are you open")
	w.fill("Expected intent", "hours")
	w.colleague.do("POST", "/v1/agents/renamed/cases.csv", []byte("message,intent\nuntil when,hours\n"))
	w.click("Save")
	w.stored("agents/renamed/cases", "are you open", "until when")
}

func (w workshop) previewChanges() {
	w.openCafe("tried", "intents/hours")
	w.click("Preview")
	w.say("when are you open", "At nine.")
	w.fill("Response", "At ${ten}.")
	w.fill("Message", "when are you open")
	w.click("Send")
	w.see("Mend the problems first. Intents › hours › Response: Unknown variable")
	w.fill("Response", "At ten.")
	w.fill("Message", "when are you open")
	w.click("Send")
	w.see("the new one answers from here")
	w.until("the new answer", `[...document.querySelectorAll(".preview .reply")].at(-1).shadowRoot.textContent.includes("At ten.")`)
	w.shoot("preview-changed")
	w.click("Close the preview")
}

func (w workshop) generate() {
	w.openCafe("generated", "intents")
	w.click("New intent")
	w.fill("Name", "refund")
	w.click("Add")
	w.click("Generate utterances")
	w.click("Generate")
	w.see("Say what the caller wants")
	w.fill("What the caller wants", "Their money back")
	w.fill("How many", "500")
	w.click("Generate")
	w.see("Count must be at most 50.")
	w.fill("How many", "2")
	w.fill("How varied", "high")
	w.model.Script(sim.Step{Text: "1. Refund me\n2. This was cold\n3. One too many"})
	w.click("Generate")
	w.see("This was cold")
	w.shoot("generate")
	w.click("Add all")
	w.stored("agents/generated", `- Refund me\n      - This was cold\n"`)
	asked := w.model.Chats()
	expectInOrder(w.t, fmt.Sprint(asked[len(asked)-1]), "Write 2 new", "unlike the others", "Their money back")
}

func (w workshop) previewAFault() {
	w.colleague.draft("failing", "kind: autonomous\ngoal: Help.\nwelcome: Hello.\n")
	w.visit("agents/failing")
	w.see("failing · ")
	w.click("Preview")
	w.reads("Hello.")
	w.model.Fail(sim.NoCredit)
	defer w.model.Fail(sim.None)
	w.fill("Message", "are you there")
	w.click("Send")
	w.see("the language model's provider says that the account has no credit left")
	w.shoot("preview-fault")
}

func (w workshop) rollBack() {
	for _, source := range []string{"goal: First.\n", "goal: Second.\npublic: true\nallowed_origins: [https://shop.example]\nend_context: {tier: context.tier}\n"} {
		w.colleague.draft("rolled", "kind: autonomous\nwelcome: Hello.\n"+source)
		w.colleague.do("POST", "/v1/agents/rolled/versions", object{})
	}
	w.visit("agents/rolled/history")
	w.click("Publish again")
	w.see("It does not give end_context.tier")
	w.shoot("roll-back")
	w.click("Publish")
	w.see("Live · version 3")
	w.stored("agents/rolled/versions/3", "First.", "public: true", "https://shop.example")
	w.model.Script(sim.Step{Text: "Hello again."})
	w.server.stranger().do("POST", "/v1/agents/rolled/turns", object{"text": "hello"})
}

func (w workshop) nameInOtherScripts() {
	for name, id := range map[string]string{"Служба поддержки": "sluzhba-podderzhki", "客服 2": "ke-fu-2"} {
		w.visit("agents")
		w.click("New agent")
		w.fill("Name", "🙂")
		w.click("Create")
		w.see("no letters to make an id of")
		w.fill("Name", name)
		w.click("Create")
		w.see(id + " · ")
	}
}

func (w workshop) writeDocuments() {
	w.visit("knowledge")
	w.click("New knowledge base")
	w.fill("Name", "Βοήθεια")
	w.click("Create")
	w.click("Rename")
	w.fill("Name", "Help centre")
	w.click("Save")
	w.stored("knowledge/boetheia", "Help centre")
	w.noDialog()

	const text = "Delivery is free.\nReturns take a week."
	w.click("Write a document")
	w.fill("Title", "Orders")
	w.fill("Text", text)
	w.click("Undo")
	w.holds("Text", "")
	w.click("Redo")
	w.shoot("document-draft")
	w.press(keyEscape)
	w.see("Draft not saved")
	w.reload()
	w.click("Orders")
	w.holds("Text", text)
	w.click("Save")
	w.noDialog()

	var base struct{ Documents []struct{ ID, Edited string } }
	w.colleague.do("GET", "/v1/knowledge/boetheia", nil, &base)
	document := "knowledge/boetheia/documents/" + base.Documents[0].ID
	w.until("the saved document", `!document.body.innerText.includes("Draft not saved")`)
	w.click("Orders")
	w.fill("Text", "Delivery costs 2.\nReturns take a week.\nAsk us.")
	theirs := object{"title": "Orders", "category": "shop", "text": "Delivery costs 3.\nReturns take a day.", "edited": base.Documents[0].Edited}
	w.colleague.do("PUT", "/v1/"+document, theirs)
	w.colleague.refused("PUT", "/v1/"+document, theirs, 409, "Someone has saved")
	w.click("Save")
	w.click("Keep mine")
	w.click("Merge")
	w.stored(document, `Delivery costs 2.\nReturns take a day.\nAsk us.`, `"category":"shop"`)
	w.noDialog()

	w.choose(write(w.t, w.t.TempDir(), "prices.txt", "Tea is 2."))
	w.until("the upload", `document.querySelectorAll("tbody tr .muted:not(:empty)").length === 2`)
	w.choose(write(w.t, w.t.TempDir(), "prices.txt", "Tea is 3."))
	w.see("The base has prices.txt already.")
	w.click("Cancel")
}

func (w workshop) addSecretTwice() {
	w.colleague.do("PUT", "/v1/secrets/till", object{"value": "first", "hosts": []string{"first.example"}})
	w.visit("secrets")
	w.click("New secret")
	w.fill("Name", "till")
	w.fill("Value", "second")
	w.fill("Hosts", "second.example")
	w.click("Save")
	w.see("There is a secret with this name already.")
	w.stored("secrets", "first.example")

	w.press(keyEscape)
	w.see("Discard what you have typed?")
	w.click("Cancel")
	w.holds("Hosts", "second.example")
	w.click("Cancel")
}

func (w workshop) changeSettingsTogether() {
	w.colleague.do("PUT", "/v1/queues/sales", object{"name": "Sales"})
	w.visit("queues/sales")
	w.fill("Name", "New orders")
	w.visit("routes")
	w.see("Discard what you have typed?")
	w.click("Cancel")
	w.colleague.do("PUT", "/v1/queues/sales", object{"name": "Selling", "priority": 7})
	w.click("Save")
	w.see(`Someone else has just changed name to "Selling".`)
	w.click("Save")
	w.stored("queues", "New orders", `"priority":7`)
}
