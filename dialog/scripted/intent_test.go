package scripted_test

import (
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"trunkline/dialog"
)

func TestTheAuthorsIntentsWinOverBuiltInOnes(t *testing.T) {
	const intents = `
intents:
  "stop/cancel (any).": {utterances: [cancel, "cancel my order [now](please)"], response: Cancelled.}
  human: {utterances: [talk to a person], response: We are all robots.}
  weather: {utterances: [will it rain, is it sunny, 😀], response: Dry.}
`
	talk(t, build(t, intents), dialog.Web, `
		> cancel
		= stop/cancel (any).
		> get me an operator
		< We are all robots.
		> say that again
		= builtin.repeat`)
	c := dial(t, build(t, "understanding: {fallback_below: 0, partial_gap: 0}"+intents), dialog.Web)
	for _, text := range []string{"say that again", "start over", "zzz", "?!", "no", "hold on", "2"} {
		if got := c.say(text).result; got.Exit != nil || got.Explain.Intent == "fallback" || strings.HasPrefix(got.Explain.Intent, "builtin") {
			t.Errorf("with no thresholds, %q gave %+v", text, got.Explain)
		}
	}
}

const rivals = `
handover: {fallbacks: 2, partial_matches: 3}
follow_up: Anything else?
intents:
  new_card: {title: a new card, key: "5", utterances: [my card, order a card], response: Ordered.}
  lost_card: {utterances: [my card, it was stolen], response: Blocked.}
`

func TestPartialMatchesAndHandoverRules(t *testing.T) {
	agent := build(t, rivals)
	c := dial(t, agent, dialog.Voice).say("my card")
	among := c.result.Explain.Partial
	if len(among) != 2 || !strings.HasPrefix(c.heard(), "Did you mean ") || !strings.Contains(c.heard(), "a new card") {
		t.Fatalf("got %q among %v", c.heard(), among)
	}
	if c.send(dialog.Input{Kind: dialog.Keys, Text: "2"}); c.understood() != among[1] {
		t.Errorf("the key 2 gave %s", c.understood())
	}
	talk(t, agent, dialog.Voice, `
		> my card
		> the lost card, please
		< Blocked. Anything else?
		> yes
		< How can I help?
		# 5
		< Ordered. Anything else?
		> no thanks
		< Thank you, and goodbye. [end]

		> my card
		> my card
		> my card
		< Let me put you through to a person. [handover]

		> purple elephants juggle
		> it was stolen
		> purple elephants juggle
		= fallback
		> purple elephants juggle
		< Let me put you through to a person. [handover]

		# 0
		< Let me put you through to a person. [handover]`)
}

func TestIntroAndRefusal(t *testing.T) {
	talk(t, build(t, `
intents:
  freeze:
    utterances: [freeze my card]
    intro: Right away.
    slots: {account: {entity: digits, prompt: "Which account?"}}
    confirm: Shall I?
    response: Frozen.
  hello: {utterances: [hello], side_question: false, response: Hi.}
`), dialog.Voice, `
		> freeze my card
		< Right away. Which account?
		> hello
		< Sorry, I didn't get that. Which account?
		> 12
		< Shall I?
		> no, don't
		< All right, I've dropped that. What else can I help with?`)
}

func TestContextsAndKeptSlots(t *testing.T) {
	talk(t, build(t, `
intents:
  tea:
    utterances: [some tea]
    slots: {cups: {entity: number, prompt: "How many?"}}
    reset_slots: false
    exit_contexts: [{name: tea, lasts: 1}]
    response: With milk?
  coffee: {utterances: [some coffee], exit_contexts: [coffee], response: "With sugar?"}
  milk: {entry_contexts: [tea], utterances: ["yes"], response: "${cups} with milk."}
  sugar: {entry_contexts: [coffee], utterances: ["yes"], exit_contexts: [{name: coffee, lasts: 0}], response: Sweet.}
`), dialog.Web, `
		> yes
		= fallback
		> some tea
		> three
		> yes
		< 3 with milk.
		> some tea
		< With milk?
		> some coffee
		> yes
		< Sweet.
		> yes
		= fallback`)
}

func TestActions(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if body, _ := io.ReadAll(r.Body); string(body) != `{"count":2,"id":"007"}` {
			http.NotFound(w, r)
			return
		}
		_, _ = io.WriteString(w, `{"order": {"total": 12.50}}`)
	}))
	defer server.Close()
	source := `
actions:
  order: {url: "` + server.URL + `", body: {id: "${id}", count: "${count}"}, pick: {total: order.total}}
intents:
  order:
    utterances: [place an order]
    event: basket
    slots:
      id: {entity: digits, prompt: "Which?"}
      count: {entity: number, prompt: "How many?"}
    action: order
    response: [{when: total > 10, text: "${total}, post free."}, "${total}."]
`
	agent := build(t, source+"    on_failure: {response: \"Got ${http_status}.\", exit: handover}")
	talk(t, agent, dialog.Web, `
		> place an order
		> 007
		> two
		< 12.50, post free.
		> place an order
		> 008
		> two
		< Got 404. Let me put you through to a person. [handover]`)
	basket := dialog.Input{Kind: dialog.Event, Text: "basket", Data: map[string]any{"id": "007", "count": 2.0}}
	if c := dial(t, agent, dialog.Web).send(basket); c.heard() != "12.50, post free." || c.result.Explain.Tools[0].Output != `{"total":"12.50"}` {
		t.Errorf("the event gave %q", c.heard())
	}
	secure := build(t, strings.Replace(source, `"Which?"`, `"Which?", listen: {secure: true}`, 1))
	if got := dial(t, secure, dialog.Web).say("place an order").say("007").say("two").result.Explain.Tools[0].Input; got != `{"count":"2","id":"[secure]"}` {
		t.Errorf("the record of the action has %s", got)
	}
	c := dial(t, build(t, source), dialog.Web).say("place an order").say("9").say("9")
	if c.err == nil || c.heard() != "Sorry, something went wrong on my side. Let me put you through to a person. [handover]" {
		t.Errorf("with no failure branch: %q, %v", c.heard(), c.err)
	}
}

func TestLanguagesAreDetectedOrChosen(t *testing.T) {
	talk(t, build(t, `
languages: [en-US, es-ES]
intents:
  table:
    utterances: [book a table, {language: es, text: [reservar una mesa]}]
    slots:
      people: {entity: number, prompt: ["How many?", {language: es, text: "¿Cuántos?"}]}
    response: ["${people} it is.", {language: es, text: "Para ${people}."}]
`), dialog.Web, `
		> quiero reservar una mesa
		< ¿Cuántos?
		> veintidós
		< Para 22.
		> book a table
		< How many?
		> en español, por favor
		< ¿Cuántos?
		> cancelar
		< De acuerdo, lo dejamos. ¿En qué más puedo ayudarle?`)
}

func TestEveryInputGetsAnAnswer(t *testing.T) {
	agents := []*dialog.Agent{build(t, travel), build(t, payment), build(t, rivals), build(t, bank)}
	phrases := strings.Split("book a flight|make a payment|my card|what's my balance|can I pay later|yes|no|1|2|1234|to Rome|Paris|or|"+
		"Friday|at seven|cancel|start over|repeat|hello|hold on|the time|actually|when are you open|[|İ|\xff| ", "|")
	kinds := []dialog.InputKind{dialog.Text, dialog.Text, dialog.Text, dialog.Keys, dialog.Payload, dialog.NoInput}
	random := rand.New(rand.NewPCG(1, 1))
	for n := range 1000 {
		c := dial(t, agents[n/2%len(agents)], []dialog.Channel{dialog.Voice, dialog.SMS}[n%2])
		var said []dialog.Input
		for len(said) < 12 && c.result.Exit == nil {
			input := dialog.Input{Kind: kinds[random.IntN(len(kinds))], Text: phrases[random.IntN(len(phrases))]}
			if random.IntN(2) == 0 {
				input.Text += " " + phrases[random.IntN(len(phrases))]
			}
			if said = append(said, input); c.send(input).err != nil || len(c.replies) == 0 {
				t.Fatalf("%+v gave %v, %v", said, c.replies, c.err)
			}
		}
	}
}

func TestAGreetingIsReturnedUnlessTheAuthorHasOne(t *testing.T) {
	const intents = `
intents:
  goodbye: {utterances: [goodbye, bye], response: Bye., exit: end}
  note:
    utterances: [leave a note]
    slots:
      day: {entity: date, prompt: "For which day?", retries: 0}
      note: {entity: text, prompt: "What should it say?"}
    response: "Noted: ${note}"
`
	talk(t, build(t, intents), dialog.Voice, `
		> Hi there!
		< Hello. How can I help?
		> hello, leave a note
		< For which day?
		> Hello? Are you there?
		< Hello. For which day?
		> tomorrow
		> hello
		< Noted: hello`)
	talk(t, build(t, intents+"  welcome: {utterances: [hi], response: Howdy.}"), dialog.Web, `
		> good morning
		< Howdy.`)
}

// BenchmarkChat is a turn of a short chat with the lexical engine.
func BenchmarkChat(b *testing.B) {
	agent := build(b, `
entities: {account: {type: digits, length: 8}}
intents:
  balance:
    utterances: [what's my balance, how much money do I have, account balance]
    slots: {account: {entity: account, prompt: "What is your account number?"}}
    response: "The balance of account ${account} is $120."
  hours: {utterances: [when are you open, opening hours, what time do you close], response: We open at nine.}
  lost_card: {utterances: [I lost my card, my card was stolen, block my card], response: Your card is frozen.}`)
	messages := []string{"could you tell me my balance", "it is 12345678", "what time do you open", "I have lost my card"}
	result := dial(b, agent, dialog.Web).result
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		input := dialog.Input{Kind: dialog.Text, Text: messages[i%len(messages)], Now: now}
		result, _ = agent.Turn(b.Context(), dialog.Turn{State: result.State, Input: input, Emit: func(dialog.Reply) {}})
	}
}

func TestAContextMayCarryNothingAndAnIntentMayClearAll(t *testing.T) {
	talk(t, build(t, `
intents:
  tea:
    utterances: [some tea please]
    slots: {cups: {entity: number, prompt: "How many cups?"}}
    exit_contexts: [{name: tea, lasts: 9, carry: false}]
    response: ${cups} it is.
  change:
    entry_contexts: [tea]
    utterances: [change the number]
    slots: {cups: {entity: number, prompt: "How many now?"}}
    response: ${cups} then.
  bill: {utterances: [the bill please], reset_contexts: true, response: Here you are.}
`), dialog.Web, `
> some tea please
> two
> change the number
< How many now?
> three
> the bill please
> change the number
= fallback`)
}
