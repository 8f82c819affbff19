package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"trunkline/internal/peers"
)

const shiftAgent = `
id: a
public: true
access_token: mail-token-0123456789
understanding: {engine: lexical}
welcome: Hello.
intents: {hours: {utterances: [opening hours], response: Nine to five.}}`

// connector is a customer whom a connector vouches for, in a chat of their own.
type connector struct {
	server           *server
	customer, resume string
	context          object
}

// say returns the answer to a message, as JSON.
func (c *connector) say(text string) string {
	u := c.server.stranger()
	u.token = "mail-token-0123456789"
	var answer struct{ Resume string }
	said := u.do("POST", "/v1/agents/a/turns", object{"channel": "sms", "text": text, "visitor": c.customer, "resume": c.resume, "context": c.context}, &answer)
	if answer.Resume != "" {
		c.resume = answer.Resume
	}
	return said
}

func TestASupervisorSetsUpAShiftAndAnOperatorWorksIt(t *testing.T) {
	t.Parallel()
	s := serve(t, simulatedSpeech(t)+"agents: [a.yaml]\nhttp: {listen: "+quoted(peers.FreeAddress(t))+"}\n", "a.yaml", shiftAgent)
	admin, supervisor := s.signIn("administrator"), s.signIn("Sam:supervisor+transcripts")
	const person, customer = "can I talk to a person", "+12025550143"

	// Settings that would misroute callers are refused.
	supervisor.refused("PUT", "/v1/queues/support", object{"agents": []string{"nobody"}}, 422, "no published agent")
	supervisor.refused("POST", "/v1/routes", object{"number": "front desk", "agent": "a", "escalation": true}, 422, "sip:NAME")
	expectInOrder(t, supervisor.do("POST", "/v1/routes", object{"number": "sip:front", "agent": "a", "escalation": true}), `"number":"front"`)

	// Out of hours a caller is told when to come back, and corrects the details that they leave.
	day := time.Now().AddDate(0, 0, 3).Weekday().String()
	closed := object{"time_zone": "America/New_York", "days": object{strings.ToLower(day[:3]): []string{"03:07-03:08"}}}
	supervisor.do("PUT", "/v1/queues/support", object{"hours": closed})
	first := &connector{server: s, customer: customer}
	expectInOrder(t, first.say(person), "We open again on "+day, "3:07", "New York time")
	first.say("reader@exmaple.com")
	first.say("sorry, not reader@exmaple.com but reader@example.com")
	expectInOrder(t, supervisor.do("GET", "/v1/leads", nil), `"email":"reader@example.com"`)
	supervisor.do("PUT", "/v1/queues/support", object{"skills": []string{"Books"}})
	supervisor.refused("POST", "/v1/queues", object{"id": "billing"}, 422, "would take the handovers")

	b := supervisor.browse("users")
	b.click("New person")
	for label, value := range map[string]string{"Name": "Maya", "Email": "maya@example.com", "Password": testPassword, "Skills": "books"} {
		b.fill(label, value)
	}
	b.shoot("person")
	b.click("Save")
	b.see("books")
	b.shoot("people")
	b.visit("presets")
	b.fill("Codes", "Refund\nWrong number")
	b.click("Save codes")
	b.see("Saved the codes")
	b.click("New reply")
	b.fill("Shortcut", "hello")
	b.fill("Text", "Hello, this is ${operator}.")
	b.click("Save")
	b.see("this is ${operator}.")
	b.shoot("presets")

	desk := b.window()
	signIn := func() {
		desk.fill("Email", "maya@example.com")
		desk.fill("Password", testPassword)
		desk.click("Sign in")
	}
	draftIs := func(want string) {
		t.Helper()
		desk.until("the draft "+quoted(want), named("textarea", "Reply")+`?.value === `+quoted(want))
	}
	desk.open("/studio/#/desk")
	signIn()
	desk.click("Available")
	desk.see("Ready for the next caller")
	never := &connector{server: s, customer: "+12025550100", context: object{"escalation": "off"}}
	expectInOrder(t, never.say(person), "no person available")
	(&connector{server: s, customer: customer}).say(person)
	desk.click("Accept")
	desk.see("Opening one needs the permission")
	desk.fill("Reply", "/he")
	desk.shoot("desk-replies")
	desk.click("/hello")
	draftIs("Hello, this is Maya.")

	// The draft outlasts another conversation, and a session that ends while the desk is disconnected.
	(&connector{server: s, customer: "+12025550177"}).say(person)
	desk.click("Accept")
	draftIs("")
	desk.click(customer)
	draftIs("Hello, this is Maya.")
	desk.eval(`fetch("/v1/session", {method: "DELETE"})`)
	s.stop()
	s.start()
	signIn()
	draftIs("Hello, this is Maya.")
	desk.until("the connection", `!document.body.innerText.includes("Reconnecting")`)

	// The first answer to a message is lost on its way back.
	desk.eval(`((real, lost) => window.fetch = (path, options) => real(path, options).then((answer) =>
		path.endsWith("/messages") && !lost++ ? Promise.reject(new TypeError("dropped")) : answer))(fetch, 0) && ""`)
	desk.click("Send")
	desk.see("Not confirmed yet")
	desk.shoot("desk-unconfirmed")
	desk.until("the confirmation", `!document.querySelector(".desk-unconfirmed")`)
	expectEqual(t, "the operator's lines", desk.eval(`document.querySelectorAll(".by-operator").length`), "1")

	desk.fill("Note", "Prefers <b>mornings</b>.")
	desk.click("Add note")
	desk.see("Maya ·")
	b.visit("desk")
	b.click("Available")
	desk.click("Transfer")
	desk.fill("Note for your colleague", "Wants a refund.")
	desk.shoot("desk-transfer-note")
	desk.click("Sam:supervisor+transcripts")
	b.see("Prefers <b>mornings</b>.")
	b.see("Wants a refund.")
	b.click("Accept")
	b.until("the codes", named("select", "Wrap-up code"))
	b.until("an earlier conversation", `((e) => (e?.click(), e))(document.querySelector(".desk-earlier button"))`)
	b.until("its transcript", `document.querySelector("dialog[open]")?.innerText.includes("reader@exmaple.com")`)
	b.shoot("desk-earlier")
	b.click("Close")
	b.shoot("desk-casework")
	b.click("End chat")
	b.see("End this chat?")
	b.click("End chat")
	b.see("This conversation has ended")
	b.fill("Wrap-up code", "Refund")
	b.see("Wrapped up as Refund")
	b.visit("conversations?wrap_up=Refund")
	b.until("one conversation", `document.querySelectorAll("tr[tabindex]").length === 1`)
	b.click(customer)
	b.see("Wants a refund.")
	b.shoot("conversation-notes")

	// Writing takes a chat over, which is logged once.
	var live []struct{ ID, Caller string }
	supervisor.do("GET", "/v1/desk/conversations", nil, &live)
	for _, item := range live {
		if item.Caller == never.customer {
			supervisor.do("POST", "/v1/desk/conversations/"+item.ID+"/messages", object{"text": "One."})
			supervisor.do("POST", "/v1/desk/conversations/"+item.ID+"/messages", object{"text": "Two."})
		}
	}
	expectEqual(t, "take-overs in the log", fmt.Sprint(strings.Count(admin.do("GET", "/v1/changes", nil), "Took the conversation over")), "1")

	// An operator follows their account.
	var users []struct{ ID, Name string }
	admin.do("GET", "/v1/users", nil, &users)
	maya := users[slices.IndexFunc(users, func(u struct{ ID, Name string }) bool { return u.Name == "Maya" })]
	admin.do("PUT", "/v1/users/"+maya.ID, object{"name": "Maya Lind", "role": "operator", "disabled": true})
	listed := func(text string) bool { return strings.Contains(admin.do("GET", "/v1/operators", nil), text) }
	eventually(t, "the operator to be renamed and offline", func() bool {
		return listed(`"name":"Maya Lind","skills":["books"],"capacity":3,"presence":"offline"`)
	})
	admin.do("DELETE", "/v1/users/"+maya.ID, nil)
	eventually(t, "the operator to be removed", func() bool { return !listed("Maya") })
}
