package e2e

import (
	"net/http"
	"strings"
	"testing"
)

const floristAgent = `
id: florist
public: true
survey: true
listen: {no_input: {after: 50s}}
understanding: {engine: lexical}
intents:
  hours: {utterances: [when are you open], response: Nine to five., key: "1", exit: end}
  order:
    utterances: [order some flowers]
    slots:
      stems: {entity: number, prompt: How many stems?}
      day: {entity: date, prompt: For which day?}
    confirm: Shall I order them?
    response: Ordered.
    exit: end
`

func TestReportsLeadToTheirConversations(t *testing.T) {
	t.Parallel()
	s := serve(t, speechFor(t, "florist.yaml")+inAnotherDay(), "florist.yaml", floristAgent)
	admin := s.signIn("administrator")
	caller := newCrowd(t).ring(t, s.uri("florist"))
	s.awaitWelcome("sip")
	caller.press('1')
	eventually(t, "the survey", func() bool { return strings.Contains(s.transcript(), "Say or press a number") })
	caller.press('5')
	caller.awaitEnd()
	s.expectCall("handled", "Nine to five.", "Say or press a number", "Thank you for your rating")
	for _, chat := range []string{
		"order some flowers|twelve|tomorrow|yes|4", "order some flowers|six|tomorrow|yes|2 stars", "when are you open|order some flowers|zxqv blorp",
		"order some flowers|ten", "order some flowers|ten|talk to a person",
	} {
		admin.turns("florist", strings.Split(chat, "|")...)
	}
	eventually(t, "six conversations to be counted", func() bool {
		return strings.Contains(admin.do("GET", "/v1/analytics", nil), `"total":{"conversations":6,"handled":3,"escalated":0,"abandoned":3`)
	})
	admin.refused("GET", "/v1/conversations?first=yesterday", nil, http.StatusUnprocessableEntity, "2027-03-09")
	s.insert(pastMonth)

	b := admin.browse("analytics/funnels?agent=florist&days=1")
	rows := func(n string) {
		b.until(n+" conversations", `document.querySelector("td .who") && document.querySelectorAll("tbody tr").length === `+n)
	}
	b.see("40% of 5 conversations completed it")
	b.shoot("analytics-funnels")
	b.eval(`document.querySelector("a.dropped").click()`)
	b.see("Dropped out: order, Ask for stems")
	rows("1")
	b.shoot("conversations-of-a-figure")

	b.visit("agents/florist/intents/order")
	b.click("Diagram")
	b.until("the figures on a step", box("slots.stems")+`?.querySelector(".figure")?.textContent === "5−1"`)
	b.shoot("diagram-figures")

	b.visit("analytics/satisfaction")
	b.see("67%")
	b.shoot("analytics-satisfaction")
	b.click("order")
	b.see("Rated 2")
	rows("2")

	b.visit("analytics/versions?agent=florist")
	b.see("Each is compared")
	b.shoot("analytics-versions")
	b.click("50%")
	rows("3")

	b.visit("analytics?days=7")
	b.see("Changes are against")
	b.shoot("analytics-compared")
	b.visit("analytics?agent=florist&days=7")
	b.until("a click on the foot of today's bar", `((plot) => {
		if (!plot) return location.hash.includes("outcome=handled");
		const { right, bottom, width } = plot.getBoundingClientRect(), at = { clientX: right - width / 14, clientY: bottom - 5, bubbles: true };
		for (const type of ["mouseenter", "mousemove", "mousedown", "mouseup", "click"]) plot.dispatchEvent(new MouseEvent(type, at));
	})(document.querySelector(".u-over"))`)
	b.see("Rated 4")
	b.visit("analytics?agent=florist&days=1")
	b.until("the handovers", `[...document.querySelectorAll(".legend a")].find((a) => /^Handed over 17%/.test(a.textContent))?.click() ?? location.hash.includes("handover=true")`)
	rows("1")
}
