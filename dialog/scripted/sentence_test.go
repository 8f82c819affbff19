package scripted_test

import (
	"strings"
	"testing"

	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/dialog/embed"
	"trunkline/internal/models/modelstest"
)

const powerCompany = `
language: en-GB
actions: {change: {method: POST, canned: [{result: {}}]}}
intents:
  balance: {utterances: [what's my balance, how much do I owe, check my account balance, how much is my bill], response: You owe 40.}
  hours: {utterances: [when are you open, what are your opening hours, what time do you close], response: Nine to five.}
  pay:
    utterances: [pay my bill, I want to make a payment, I'd like to pay, settle my account]
    slots: {amount: {entity: number, prompt: "How much?"}}
    confirm: Pay ${amount}?
    action: change
    response: Paid.
  lost_card: {utterances: [I lost my card, my card was stolen, block my card], action: change, response: Frozen.}
  login: {utterances: [I can't log in, I forgot my password, reset my password], response: Reset it online.}
  gas_leak: {urgent: true, utterances: [I can smell gas, there's a gas leak, I think gas is escaping], response: Get out now.}
  visit: {utterances: [send an engineer], slots: {day: {entity: date, prompt: "Which day?"}}, response: Booked.}
  away: {utterances: [pause my deliveries], slots: {day: {entity: date, prompt: "When are you away?"}}, response: Paused.}
  meters: {utterances: [order meters], slots: {count: {entity: number, prompt: "How many?"}}, response: Ordered.}
  join: {utterances: [sign me up], slots: {name: {entity: name, prompt: "Your name?"}}, response: Joined.}
  lamp: {utterances: [report a lamp], slots: {street: {entity: text, prompt: "Which street?", help: It is on the post.}}, response: Noted.}
  fault: {utterances: [report a fault], slots: {fault: {entity: text, prompt: "What is wrong?"}}, response: Noted.}
  note: {utterances: [leave a note], slots: {street: {entity: text, prompt: "Which street?", takes_anything: true}}, response: Noted.}
`

func buildWithModel(t testing.TB, source string) *dialog.Agent {
	t.Helper()
	def, err := agentfile.Parse("agent.yaml", []byte("id: test\n"+source), nil)
	if err != nil {
		t.Fatal(err)
	}
	agent, err := agentfile.Build(t.Context(), def, agentfile.Services{Embedder: embed.NewMiniLM(modelstest.Open(t))})
	if err != nil {
		t.Fatal(err)
	}
	return agent
}

func TestTheWholeSentenceCounts(t *testing.T) {
	agent := buildWithModel(t, powerCompany)
	for _, c := range []struct{ opening, wordings, understood string }{
		{"", "I can't pay my bill | I won't be paying that | nobody stole my card | I found my card | I can't smell gas", "fallback"},
		{"", "I haven't lost my card, I just want my balance | my card isn't lost i need my balance | I don't know how much I owe", "balance"},
		{"", "I can't find my card | my card is missing", "lost_card"},
		{"", "I can't log in to the site", "login"},
		{"", "I don't want to pay 50, I want to pay 20", "pay amount=20"},
		{"", "just get me a bloody human | páseme con un operador | what's my balance and can I speak to someone", "builtin.person"},
		{"", "are you a robot | am I talking to a real human being here", "builtin.robot"},
		{"send an engineer", "I'm busy tomorrow | tomorrow's no good | Tomorrow? I'm busy | I called you yesterday about this", "visit"},
		{"send an engineer", "I think Tuesday would suit us | I'm busy tomorrow but Tuesday works | not sure, maybe Tuesday", "visit day=2027-03-09"},
		{"send an engineer", "May I ask something first?", "builtin.ask_first"},
		{"send an engineer", "just a second | hang on, let me look at my calendar", "builtin.wait"},
		{"send an engineer", "Tuesday, and by the way I can smell gas", "gas_leak"},
		{"pause my deliveries", "I'm away on Tuesday", "away day=2027-03-09"},
		{"order meters", "Give me two minutes | one moment", "builtin.wait"},
		{"order meters", "I've been waiting 20 minutes | I've told you 3 times", "meters"},
		{"order meters", "there are four I think | wait, make it 4", "meters count=4"},
		{"sign me up", "It's urgent | I'm Frustrated", "join"},
		{"sign me up", "it's Hope", "join name=Hope"},
		{"report a lamp", "I can smell gas | there's a funny smell of gas in the kitchen", "gas_leak"},
		{"report a lamp", "I don't know | no idea mate", "builtin.dont_know"},
		{"report a lamp", "when do you close", "hours"},
		{"report a lamp", "how much is this going to cost", "lamp"},
		{"report a lamp", "Gas Works Road", "lamp street=Gas Works Road"},
		{"report a lamp", "Back Lane", "lamp street=Back Lane"},
		{"report a fault", "I lost my card", "fault fault=I lost my card"},
		{"report a fault", "I don't know", "fault fault=I don't know"},
		{"report a fault", "I can smell gas", "gas_leak"},
		{"leave a note", "when do you close", "note street=when do you close"},
	} {
		for text := range strings.SplitSeq(c.wordings, " | ") {
			caller := dial(t, agent, dialog.Web)
			if c.opening != "" {
				caller.say(c.opening)
			}
			if got := caller.say(text).understood(); got != c.understood || len(caller.result.Explain.Partial) > 0 {
				t.Errorf("%q after %q is %q (%s), want %q", text, c.opening, got, caller.heard(), c.understood)
			}
		}
	}
	talk(t, agent, dialog.Web, `
		> what do I owe and when are you open
		< You owe 40. Nine to five.

		> what time do you close how much do I owe
		< Nine to five. You owe 40.

		> I'd like to pay 20 and then check my balance
		< Pay 20?
		> yes
		< Paid. You owe 40.

		> I paid my bill, what time do you close
		< Nine to five.

		> what's my balance, oh and I smell gas
		< Get out now. You owe 40.

		> my card turned up
		< Did you mean lost card?

		> send an engineer
		> hold on
		> ok, got it
		< Which day?

		> order meters
		> 2 or 3
		> hold on
		= builtin.wait

		> sign me up
		> Urgent
		= join
		> Urgent
		= join name=Urgent`)
}

func BenchmarkUnderstanding(b *testing.B) {
	agent := buildWithModel(b, powerCompany)
	for name, c := range map[string][2]string{
		"request": {"", "could you tell me what I owe"}, "negation": {"", "I haven't lost my card, I just want my balance"},
		"two requests": {"", "what do I owe and when are you open"}, "answer": {"send an engineer", "I think Tuesday would suit us"},
	} {
		b.Run(name, func(b *testing.B) {
			asked := dial(b, agent, dialog.Web)
			if c[0] != "" {
				asked.say(c[0])
			}
			start := modelstest.CPU(b)
			for b.Loop() {
				again := *asked
				again.say(c[1])
			}
			b.ReportMetric((modelstest.CPU(b)-start).Seconds()*1000/float64(b.N), "cpu-ms/turn")
		})
	}
}
