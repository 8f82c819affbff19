package e2e

import (
	"strings"
	"testing"
)

const bakery = `public: true
reportable: [size]
entities: {size: {type: list, values: [small, large]}}
intents:
  bye: {utterances: [goodbye], response: Bye., exit: end}
  hours:
    utterances: [when are you open, what time do you close, opening hours]
    response: We are open from seven until four.
  cake:
    utterances: [I want to order a cake, "can I get a [large](size) birthday cake"]
    slots: {size: {entity: size, prompt: "Small or large?"}}
    response: One ${size} cake is on its way.
`

// awaitGrouping waits until an agent's open messages have their embeddings, for which a page waits only so long.
func (u *user) awaitGrouping(agent string) {
	u.t.Helper()
	eventually(u.t, "the embeddings", func() bool { return strings.Contains(u.do("GET", "/v1/curation/"+agent, nil), `"by_meaning":true`) })
}

func TestAWrongAnswerIsCuratedAndRepublished(t *testing.T) {
	t.Parallel()
	s := serve(t, simulated(t)+inAnotherDay())
	admin := s.signIn("administrator")
	admin.draft("bakery", bakery)
	admin.do("POST", "/v1/agents/bakery/versions", object{})
	const sorry = "understand"
	ask := func(question, answer string) {
		t.Helper()
		chat := s.stranger().connect("/v1/agents/bakery/chat", nil)
		chat.expect(message(question), answer)
		outcome := "handled"
		if answer == sorry {
			outcome = "abandoned"
		}
		chat.expect(message("goodbye"), outcome)
	}
	const parking, rivals = "where can I park my car", "is the shutter up on Whit Monday"
	for _, question := range []string{parking, "Where do I park the car?", rivals, "qwerty [a](b)"} {
		ask(question, sorry)
	}
	ask("I want to order a large cake", "One large cake")

	b := admin.browse("conversations")
	b.until("five conversations that have ended", `document.querySelectorAll("tbody .badge.good, tbody .badge.warn").length === 5`)
	b.click("Anonymous")
	b.see("One large cake")
	b.until("the turn's flag", `((flag) => (flag?.click(), flag))(document.querySelectorAll("[aria-label='Flag for curation']")[1])`)
	b.see("Flagged for curation")
	b.shoot("conversation-chat")

	admin.awaitGrouping("bakery")
	b.click("Curation")
	b.see("5 messages in 4 groups")
	b.click("2 messages")
	b.click("Where do I park the car?")
	b.see("Intent scores") // the link leads to the turn, explained
	b.eval(`history.back()`)
	tick := func(text string) {
		t.Helper()
		b.until("a box for "+text, `((box) => (box?.click(), box))(document.querySelector("fieldset:enabled input[aria-label='Select `+text+`']"))`)
	}
	b.click("2 messages")
	tick("Where do I park the car?")
	b.see("2 selected")
	b.shoot("curation")
	b.click("New intent")
	b.fill("Name", "car park")
	b.fill("Response", "There is a car park behind the shop.")
	b.click("Add to the draft")
	b.see("letters, digits and underscores")
	b.shoot("curation-new")
	b.fill("Name", "parking")
	b.click("Add to the draft")
	b.see("3 messages in 3 groups")
	tick(rivals)
	b.click("Link to an intent")
	b.fill("Intent", "hours")
	b.click("Add to the draft")
	b.see("2 messages in 2 groups")
	tick("all")
	b.click("Ignore")
	b.see("Nothing to look at")
	b.shoot("curation-done")

	ask(parking, sorry) // the draft is not live yet
	b.click("Preview and publish it")
	b.click("Publish")
	b.fill("Name of this version", "Parking")
	b.click("Publish")
	b.see("Version 2 is live")
	ask("where could I park", "behind the shop")
	ask(rivals, "from seven until four")

	b.visit("curation/bakery/resolved")
	for _, resolution := range []string{"Linked to parking", "Linked to hours", "Ignored"} {
		b.see(resolution)
	}
	b.shoot("curation-resolved")
	var report string
	eventually(t, "eight conversations in the analytics", func() bool {
		report = admin.do("GET", "/v1/analytics?agent=bakery&granularity=month", nil)
		return strings.HasPrefix(report, `{"total":{"conversations":8,`)
	})
	expectInOrder(t, report, `"fallbacks":5,`, `"curation_opened":6,"curation_resolved":5`, `"size":[{"label":"large","times":1}]`, `{"label":"hours","times":4}`)
	b.visit("analytics?agent=bakery&days=1")
	b.see("Training data")
	b.shoot("analytics-today")

	b = s.signIn("read-only").browse("curation")
	b.see("You may not read transcripts")
	b.shoot("curation-forbidden")
}
