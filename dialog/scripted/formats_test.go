package scripted_test

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"trunkline/dialog"
)

// backEnd returns the address of a server that gives one answer, and the body of the last request to it.
func backEnd(t *testing.T, answer string) (url string, got *string) {
	got = new(string)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		*got = strings.TrimSpace(string(body))
		_, _ = io.WriteString(w, answer)
	}))
	t.Cleanup(server.Close)
	return server.URL, got
}

func TestCallersReadWrittenFormsAndProgramsRawOnes(t *testing.T) {
	url, sent := backEnd(t, `{"left": "1,240.50", "fee": 2.5, "due": "2028-01-05T14:30:00Z"}`)
	agent := build(t, `
language: en-GB
actions:
  pay: {url: "`+url+`", body: {amount: "${amount}", day: "${day}"}, pick: {left: left, fee: fee, due: due}}
intents:
  pay:
    utterances: [pay]
    slots: {amount: {entity: money, prompt: "How much?"}, day: {entity: date, prompt: "When?"}}
    steps:
      - ask: amount
      - ask: day
      - do: pay
      - if: amount > 100 and day < "2027-04-01"
        then: [{say: "${amount} on ${day}, fee ${fee.money}; ${left.money} by ${due.date}, ${due.time}."}]
      - say:
          text: "£${amount}, GBP ${left.money}, ${amount} pounds, you won ${amount}; ${amount.value} ${day.value}"
          choices: [{title: "${day}", payload: "${day}"}, {title: Pay, url: "https://pay.example/?a=${amount}"}]
      - exit: end
`)
	c := dial(t, agent, dialog.Web).say("pay").say("142 pounds 50").say("the ninth of March")
	want := "£142.50 on 9 March, fee £2.50; £1,240.50 by 5 January 2028, 14:30."
	if c.replies[0].Text != want {
		t.Errorf("got %q", c.replies[0].Text)
	}
	reply := c.replies[1]
	if reply.Text != "£142.50, GBP 1,240.50, 142.50 pounds, you won £142.50; 142.50 2027-03-09" {
		t.Errorf("got %q", reply.Text)
	}
	if day, link := reply.Choices[0], reply.Choices[1]; day.Title != "9 March" || day.Payload != "2027-03-09" || link.URL != "https://pay.example/?a=142.50" {
		t.Errorf("the choices are %+v", reply.Choices)
	}
	if *sent != `{"amount":142.50,"day":"2027-03-09"}` || c.understood() != "pay amount=142.50 day=2027-03-09" || c.result.Exit.Context["amount"] != "142.50" {
		t.Errorf("sent %s, understood %s, and left %v", *sent, c.understood(), c.result.Exit.Context)
	}
	c = dial(t, agent, dialog.Voice).say("pay").say("142 pounds 50").say("the ninth of March")
	if got := c.replies[0].Text; got != strings.Replace(want, "14:30", "2:30 PM", 1) {
		t.Errorf("a call hears %q", got)
	}
}

func TestARangeHasEnds(t *testing.T) {
	url, sent := backEnd(t, `{}`)
	talk(t, build(t, `
language: en-US
entities: {window: {type: time_range, min: "08:00", max: "18:00"}}
actions: {find: {url: "`+url+`", body: {from: "${when.start}", to: "${when.end}"}}}
intents:
  visit:
    utterances: [send an engineer]
    slots: {when: {entity: window, prompt: "When?"}}
    steps:
      - ask: when
      - do: find
      - if: split(when, "/")[1] endsWith "12:00"
        then: [{say: "${when}, so by ${when.end}."}]
  call:
    utterances: [call me back]
    slots: {day: {entity: date, prompt: "Which day?"}, when: {entity: window, prompt: "When?"}}
    response: ${day.value} ${when.value}
`), dialog.Web, `
		> send an engineer on Tuesday morning
		< March 9 from 8 AM to 12 PM, so by March 9 at 12 PM.

		> call me back
		> Friday after 3
		< 2027-03-05 2027-03-05T15:00/2027-03-05T18:00`)
	if *sent != `{"from":"2027-03-09T08:00","to":"2027-03-09T12:00"}` {
		t.Errorf("sent %s", *sent)
	}
}

func TestACardIsSecureAndMayComeInPieces(t *testing.T) {
	url, sent := backEnd(t, `{}`)
	agent := build(t, `
actions: {charge: {url: "`+url+`", body: {card: "${card}", expiry: "${expiry}"}}}
intents:
  pay:
    utterances: [pay by card]
    slots: {card: {entity: card_number, prompt: "Number?"}, expiry: {entity: card_expiry, prompt: "Expiry?"}}
    action: charge
    response: Paid with the card ${card}.
`)
	for _, way := range []struct {
		channel dialog.Channel
		kind    dialog.InputKind
	}{{dialog.Web, dialog.Text}, {dialog.Voice, dialog.Text}, {dialog.Voice, dialog.Keys}} {
		c := dial(t, agent, way.channel).say("pay by card")
		*sent = ""
		for _, piece := range []string{"4539", "14880343", "6467", "0329"} {
			secure := c.result.State.Expect.Listen.Secure
			c.send(dialog.Input{Kind: way.kind, Text: piece})
			stored, _ := json.Marshal([]any{c.result.State.Record(), c.result.Heard, c.result.Explain})
			if !secure || strings.Contains(string(stored), `"`+piece) || strings.Contains(string(stored), "14880343") {
				t.Errorf("%v: %s left %s", way, piece, stored)
			}
		}
		if *sent != `{"card":"4539148803436467","expiry":"2029-03"}` || strings.ReplaceAll(c.heard(), " ", "") != "Paidwiththecardendingin6467." {
			t.Errorf("%v: sent %s, and said %s", way, *sent, c.heard())
		}
	}
}
