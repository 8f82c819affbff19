package e2e

import (
	"bytes"
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"time"

	"trunkline/internal/peers"
	"trunkline/internal/sim"
)

const (
	withQueue                = "queues: [{id: support, name: Support, ring: 2m}]\n"
	callerTone, operatorTone = 1250, 2000 // in hertz
)

// sit opens the desk as an operator who is available, and whose microphone hears operatorTone.
func (s *server) sit(t *testing.T, role string) *tab {
	desk := s.signIn(role).browse("desk", microphone(t, tone(operatorTone, time.Second)))
	desk.tapAudio()
	desk.see("You are away")
	desk.shoot("desk-away")
	desk.click("Available")
	desk.see("Ready for the next caller")
	return desk
}

func (b *tab) reply(text string) {
	b.t.Helper()
	b.fill("Reply", text)
	b.click("Send")
}

// awaitWelcome waits until a call's agent has spoken, and so is listening for keys.
func (s *server) awaitWelcome(channel string) {
	s.t.Helper()
	eventually(s.t, "the welcome", func() bool {
		record, transcript := s.latest()
		return record.Channel == channel && transcript != ""
	})
}

func TestASIPCallerReachesTheDesk(t *testing.T) {
	t.Parallel()
	s := serveShop(t, withQueue)
	desk := s.sit(t, "Maya:operator")
	call := peers.Baresip{URI: s.uri("shop"), Microphone: writeWAV(t, tone(callerTone, 3*time.Minute))}.Call(t)
	s.awaitWelcome("sip")
	call.Command("sndcode", "0")
	desk.see("+12025550143")
	desk.shoot("desk-ringing")
	desk.click("Accept")
	desk.see("Connected")
	desk.hear(callerTone, true)
	desk.shoot("desk-call")

	supervisor := s.signIn("supervisor+transcripts").browse("live")
	supervisor.tapAudio()
	supervisor.see("On a call")
	supervisor.shoot("live")
	supervisor.click("+12025550143")
	supervisor.click("Listen in")
	supervisor.hear(callerTone, true)
	supervisor.hear(operatorTone, true)
	supervisor.shoot("live-listening")

	desk.click("End call")
	desk.see("Ready for the next caller")
	supervisor.see("Over")
	if heard := toneLength(readWAV(call.Wait()), operatorTone); heard < time.Second {
		t.Errorf("the caller heard the operator for %v", heard)
	}
	s.expectCall("escalated", "[person]")
	expectInOrder(t, s.signIn("administrator").do("GET", "/v1/changes", nil), "Listened to the call")
}

func TestABrowserCallerReachesTheDesk(t *testing.T) {
	t.Parallel()
	s := serveShop(t, withQueue)
	desk := s.sit(t, "Maya:supervisor")
	v := s.visit(s.chromium(microphone(t, tone(callerTone, time.Second))))
	v.tapAudio()
	v.click("Call us")
	v.click("Keypad")
	s.awaitWelcome("rtc")
	v.click("0")
	v.see("Waiting for a person")
	desk.click("Accept")
	v.see("On a call · Maya")
	desk.hear(callerTone, true)
	v.hear(operatorTone, true)

	for _, control := range []string{"Mute", "Hold"} {
		desk.click(control)
		v.hear(operatorTone, false)
		v.see(map[string]string{"Mute": "On a call", "Hold": "On hold"}[control])
		desk.click(control)
		v.hear(operatorTone, true)
	}
	v.click("Mute")
	desk.hear(callerTone, false)
	v.click("Mute")

	desk.visit("queues")
	desk.see("Always open")
	desk.hear(callerTone, true)
	desk.shoot("desk-dock")
	desk.click("Back to your call")
	desk.click("Transfer")
	desk.see("The AI agent")
	desk.shoot("desk-transfer")
	desk.click("Support")
	desk.click("Accept")
	desk.see("Connected")
	v.hear(operatorTone, true)
	v.click("Hang up")
	desk.see("This conversation has ended")
	desk.shoot("desk-over")
}

func TestAChatReachesTheDeskAcrossARestart(t *testing.T) {
	t.Parallel()
	s := serveShop(t, simulatedSpeech(t)+withQueue)
	desk := s.sit(t, "Maya:operator")
	v := s.visit(desk.window())
	v.write("can I talk to a person")
	desk.see("Decline")
	v.see("number 1 in the queue")
	v.shoot("widget-queue")
	restart := func(meanwhile string) {
		s.stop()
		v.see("Reconnecting")
		desk.see("connection to the gateway is lost")
		v.write(meanwhile)
		v.shoot("widget-reconnecting")
		desk.shoot("desk-lost")
		s.start()
	}
	restart("my parcel is late")
	desk.see("my parcel is late")
	desk.click("Accept")
	desk.reply("Hello, <b>I am Maya</b>.")
	v.see("Hello, <b>I am Maya</b>.")
	restart("see https://example.com/track")
	desk.see("see https://example.com/track")
	desk.fill("Reply", "It comes")
	desk.click("Sign out")
	desk.see("Sign out with unsaved work?")
	desk.click("Cancel")
	desk.reply("It comes tomorrow.")
	v.see("It comes tomorrow.")

	want := "can I talk to a person|my parcel is late|Hello, <b>I am Maya</b>.|see https://example.com/track|It comes tomorrow."
	check := func(what, lines string) {
		expectInOrder(t, lines, strings.Split(want, "|")...)
		for line := range strings.SplitSeq(want, "|") {
			if n := strings.Count(lines, line); n != 1 {
				t.Errorf("%s shows %q %d times", what, line, n)
			}
		}
	}
	check("the widget", v.all(".tl-bubble"))
	check("the desk", desk.eval(`document.querySelector(".desk-lines").innerText`))
	expectInOrder(t, desk.eval(`document.querySelector(".desk-conversation aside").innerText`), "Summary", "unverified", "Claimed by the caller", "/returns")
	expectEqual(t, "links at the desk", desk.eval(`document.querySelectorAll(".desk-conversation a").length`), "0")
	v.shoot("widget-operator")
	desk.shoot("desk-chat")
	desk.click("End chat")
	desk.see("End this chat?")
	desk.click("End chat")
	v.see("This chat has ended.")
}

func TestAnOperatorApprovesAnEmailAndTakesOverAChat(t *testing.T) {
	t.Parallel()
	model := sim.NewOpenAI(t)
	model.Script(sim.Step{Calls: []sim.Call{{Name: "refund", Arguments: `{"order": "A-17", "amount": 12}`}}},
		sim.Step{Text: "We will refund it."}, sim.Step{Text: "The caller wants a refund for a torn book.", Forever: true})
	s := serve(t, speechFor(t, "a.yaml")+servedBy(model, "llm")+withQueue, "a.yaml", `
id: a
kind: autonomous
public: true
access_token: mail-token-0123456789
welcome: Hello.
goal: Help with orders.
tools:
  refund:
    description: Refund an order.
    changes: true
    inputs: {properties: {order: {type: string}, amount: {type: number}}}
    code: |
      def run(inputs, context):
          return {"refunded": True}`)
	desk := s.sit(t, "Maya:operator+transcripts")
	s.email("a", "mail-token-0123456789", "My book came torn.\nPlease refund order A-17.")
	desk.click("Accept")
	desk.see("Written by AI · unverified")
	desk.see("To approve")
	desk.shoot("desk-plan")
	desk.click("Approve 1 step")
	desk.see(`"refunded":true`)

	v := visitor{desk.window()}
	v.open("/")
	v.see("Hello.")
	v.write("where is my book")
	v.see("The caller wants a refund")
	desk.visit("live")
	desk.until("the chat's row", `((e) => (e?.click(), e))(document.querySelector("tr[tabindex]"))`)
	desk.see("With the agent")
	desk.shoot("live-chat")
	desk.reply("A person here. What do you need?")
	v.see("A person here.")
	asked := len(model.Chats())
	desk.click("reader@example.com")
	v.write("a map")
	desk.until("an unread message", `document.querySelector("nav .desk-count")?.innerText === "1"`)
	desk.shoot("desk-several")
	for _, request := range model.Chats()[asked:] {
		if len(request.Tools) > 0 {
			t.Error("the agent went on after the operator wrote")
		}
	}
}

// email sends a message as a mail connector does.
func (s *server) email(agent, token, text string) {
	body := map[string]any{"channel": "email", "text": text, "visitor": "reader@example.com", "context": map[string]string{"caller": "reader@example.com", "tier": "gold"}}
	request := must(http.NewRequest("POST", "http://"+s.http+"/v1/agents/"+agent+"/turns", bytes.NewReader(must(json.Marshal(body)))))
	request.Header = http.Header{"Authorization": {"Bearer " + token}, "Content-Type": {"application/json"}}
	response := must(http.DefaultClient.Do(request))
	if response.Body.Close(); response.StatusCode != http.StatusOK {
		s.t.Fatalf("the email got %s", response.Status)
	}
}

func TestASupervisorManagesQueuesOperatorsRoutesAndLeads(t *testing.T) {
	t.Parallel()
	s := serveShop(t, simulatedSpeech(t))
	s.signIn("Maya:operator")
	u := s.signIn("supervisor")
	b := u.browse("queues")
	for page, text := range map[string]string{"live": "All quiet", "leads": "No leads yet", "routes": "No routes yet", "queues": "No queues yet"} {
		b.visit(page)
		b.see(text)
		b.shoot(page + "-empty")
	}

	b.visit("queues")
	b.click("New queue")
	b.fill("Id", "returns")
	b.fill("Name", "<i>Returns</i>")
	b.fill("Skills", "books, french")
	b.fill("Longest wait (minutes)", "1.5")
	b.shoot("queue")
	b.click("Always open")
	b.fill("Saturday", "nine to five")
	b.click("Save")
	b.until("the fault beside its field", `document.querySelector(".invalid")?.innerText.startsWith("Saturday")`)
	b.shoot("queue-error")
	b.fill("Saturday", "09:00-13:00")
	b.click("Save")
	b.see("<i>Returns</i>")
	b.see("french")
	b.shoot("queues")
	expectInOrder(t, u.do("GET", "/v1/queues", nil), `"skills":["books","french"]`, `"sat":["09:00-13:00"]`, `"max_wait":"1m30s"`)
	expectInOrder(t, u.do("PUT", "/v1/queues/returns", map[string]any{}), `"ring":"20s"`)

	b.visit("users")
	b.click("Maya:operator")
	b.fill("Skills", "books")
	b.fill("Phone", "the front desk")
	b.click("Save")
	b.until("the fault beside its field", `document.querySelector(".invalid")?.innerText.startsWith("Phone")`)
	b.shoot("operator-error")
	b.fill("Phone", "")
	b.click("Save")
	b.see("books")
	b.shoot("operators")

	b.visit("routes")
	b.click("New route")
	b.fill("Number", "+1 555 010 0199")
	b.until("the agents", `document.querySelector("option[value=shop]")`)
	b.fill("Agent", "shop")
	b.fill("Context", "brand")
	b.click("Save")
	b.see("as name = value")
	b.shoot("route-error")
	b.fill("Context", "brand = lantern")
	b.click("Save")
	b.see("+15550100199")
	b.shoot("routes")

	// Nobody is available, so the visitor is asked for their details.
	v := s.visit(b.window())
	v.click("A person")
	v.see("email")
	v.write("reader@example.com")
	eventually(t, "the lead", func() bool { return strings.Contains(u.do("GET", "/v1/leads", nil), "reader@example.com") })
	if leads := u.do("GET", "/v1/leads", nil); strings.Contains(leads, "A person") {
		t.Errorf("a supervisor who may not read transcripts sees what the caller said: %s", leads)
	}
	b.visit("leads")
	b.see("Unverified")
	b.shoot("leads")
	b.click("reader@example.com")
	b.click("Verified")
	b.shoot("lead")
	b.click("Save")
	b.see("Saved")
	expectInOrder(t, u.do("GET", "/v1/exports/leads", nil), "name,company,email", ",contact,,,reader@example.com,")
	eventually(t, "the mark", func() bool { return strings.Contains(u.do("GET", "/v1/leads", nil), `"verified":true`) })
}
