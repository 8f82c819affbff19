package scripted_test

import (
	"encoding/json"
	"strings"
	"testing"

	"trunkline/dialog"
)

const bank = `
welcome: Thanks for calling Harbour Bank. How can I help?
entities:
  account_number: {type: digits, length: 8}
intents:
  balance:
    utterances: [what's my balance, how much money do I have]
    slots:
      account: {entity: account_number, prompt: "What is your account number?"}
    response: "I've looked up account ${account}."
  move_payment:
    utterances: [can I pay later]
    slots:
      day: {entity: date, prompt: "Which day suits you?"}
    response: ["Moved to ${day}.", "Done: ${day}."]
  hours:
    utterances: [when are you open, what are your opening hours, are you open on Saturday]
    response: Nine to five.
`

func TestSlotsAreAskedForAndReset(t *testing.T) {
	talk(t, build(t, bank), dialog.Web, `
		> what's my balance
		< What is your account number?
		> one two three four five six double seven
		< I've looked up account 12345677.
		= balance account=12345677
		> what's my balance
		< What is your account number?

		> what's my balance on 00123456
		< I've looked up account 00123456.

		> can I pay later
		> the day after tomorrow
		< Moved to March 5.
		> no, make it Tuesday
		< Done: March 9.
		= move_payment day=2027-03-09

		> purple elephants juggle
		< Sorry, I didn't understand that. Could you put it another way?
		= fallback`)
}

func TestACallReadsDigitsOneByOneAndGivesUpToAPerson(t *testing.T) {
	talk(t, build(t, bank), dialog.Voice, `
		> what's my balance
		.
		< Sorry, I didn't hear anything. What is your account number?
		# 12345678
		< I've looked up account 1 2 3 4, 5 6 7 8.

		> what's my balance
		> one two three four five six seven eight nine
		< Sorry, I need 8 digits. What is your account number?
		> hang on, let me find it
		< Of course, take your time.
		.
		< Sorry, I didn't hear anything. What is your account number?
		# 123456789
		< Sorry, I need 8 digits. What is your account number?
		> bananas
		< Sorry, I'm not able to get that. Let me put you through to a person. [handover]`)
}

func TestBuiltInIntentsAndSideQuestions(t *testing.T) {
	talk(t, build(t, bank), dialog.Web, `
		> can I pay later
		> sorry, could you repeat that please?
		< Which day suits you?
		> are you open on Saturday
		< Nine to five. Now, back to where we were. Which day suits you?
		> what's my balance
		> 12345678
		< I've looked up account 12345678. Now, back to where we were. Which day suits you?
		> Friday
		= move_payment day=2027-03-05

		> what's my balance
		> oh never mind
		< All right, I've dropped that. What else can I help with?
		> what's my balance
		> let's start over
		< All right, let's start again. How can I help?
		> I'd like to speak to a real person about this
		< Let me put you through to a person. [handover]

		> can I pay later
		> actually, what's my balance
		> 12345678
		< I've looked up account 12345678.`)
}

const travel = `
entities:
  city: {values: {Paris: [], Rome: [Roma], New York: [NYC], Oslo: []}}
intents:
  fly:
    utterances:
      - book a flight
      - fly from [Paris](leaving) to [Rome](arriving)
      - a flight to [Oslo](arriving) for [2](seats) people
    slots:
      leaving: {entity: city, prompt: "From where?"}
      arriving: {entity: city, prompt: "To where?"}
      day: {entity: date, prompt: "Which day?", valid: day >= date}
      time: {entity: time, prompt: "What time?"}
      seats: {entity: number, required: false, default: "1"}
    confirm: ${leaving} to ${arriving}, ${day} ${time}?
    response:
      - {when: seats > 1, text: "Booked ${seats} seats."}
      - Booked.
`

func TestRolesAndSeveralSlotsFromOneSentence(t *testing.T) {
	talk(t, build(t, travel), dialog.Web, `
		> book a flight to NYC from Roma tomorrow at 7 pm for 3 people
		= fly arriving=New York day=2027-03-04 leaving=Rome seats=3 time=19:00
		> yes please
		< Booked 3 seats.

		> book a flight Paris to Rome
		= fly arriving=Rome leaving=Paris seats=1

		> book a flight, Oslo
		< From where?
		> to Oslo
		< From where?
		> Paris
		= fly arriving=Oslo leaving=Paris seats=1`)
}

func TestAmbiguityIsAskedAbout(t *testing.T) {
	talk(t, build(t, travel), dialog.Voice, `
		> book a flight
		> Paris or Rome
		< Do you mean Paris or Rome?
		> the second one
		< To where?
		> Oslo
		> yesterday
		< Sorry, I didn't get that. Which day?
		> Thursday or Friday
		< Do you mean Thursday or Friday?
		> Friday
		> at seven
		< Do you mean 7 AM or 7 PM?
		> in the evening
		= fly arriving=Oslo day=2027-03-05 leaving=Rome seats=1 time=19:00`)
}

func TestCorrections(t *testing.T) {
	talk(t, build(t, travel), dialog.Voice, `
		> book a flight
		> Paris
		> no sorry, Rome
		< All right, Rome. To where?
		> Oslo on Monday
		> actually make it Tuesday
		< All right, March 9. What time?
		> 9 am
		> no, make it Friday
		= fly arriving=Oslo day=2027-03-05 leaving=Rome seats=1 time=09:00
		> no
		< What would you like to change?
		> the time
		< What time?
		> 3 pm
		> yes, but
		< What would you like to change?
		> leave it as it stands
		< Sorry, I didn't get that. Rome to Oslo, March 5 3 PM?
		> no
		> yes
		< Rome to Oslo, March 5 3 PM?
		> no
		> oh, nothing
		> hmm
		< Sorry, I need a yes or a no. Rome to Oslo, March 5 3 PM?
		# 1
		< Booked.`)
}

const payment = `
entities:
  pin: {type: digits, length: 4}
intents:
  pay:
    utterances: [make a payment, "pay with the note [rent for May](note)"]
    slots:
      card: {entity: digits, prompt: "Card?"}
      pin: {entity: pin, prompt: "PIN?", confirm: true, listen: {secure: true}}
      note: {entity: text, prompt: "Note?"}
    response: Paid with ${card} and ${pin} for ${note}.
    exit: {transfer: payments}
`

func TestReadBackAndFreeText(t *testing.T) {
	talk(t, build(t, payment), dialog.Web, `
		> make a payment
		> 55
		> 1234
		< I have 1234. Is that right?
		> no
		< PIN?
		> 1235
		> no, it's 1236
		< I have 1236. Is that right?
		@ Yes
		> make a payment to ${pin}
		< Paid with 55 and 1236 for make a payment to ${pin}. [transfer payments]

		> pay with the note see you soon
		= pay note=see you soon`)
}

func TestSecureEntriesAndCardsStayOutOfRecords(t *testing.T) {
	for _, channel := range []dialog.Channel{dialog.Voice, dialog.Web, dialog.SMS} {
		c := dial(t, build(t, payment), channel).say("make a payment")
		for _, text := range []string{"4111 1111 1111 1111", "nine seven five three", "say that again", "yes", "rent"} {
			c.say(text)
			records := []any{c.result.Heard, c.result.Explain, c.result.Exit}
			for _, reply := range c.replies {
				records = append(records, reply.Record())
			}
			stored, _ := json.Marshal(records)
			digits := strings.NewReplacer(" ", "", ",", "").Replace(string(stored))
			if strings.Contains(digits, "9753") || strings.Contains(digits, "nineseven") || strings.Contains(digits, "41111111") {
				t.Errorf("on %s, %q left %s", channel, text, stored)
			}
		}
		if heard := strings.ReplaceAll(c.heard(), " ", ""); !strings.Contains(heard, "9753") {
			t.Errorf("the caller heard %q", c.heard())
		}
	}
}

func TestJudge(t *testing.T) {
	agent := build(t, bank)
	account, day := dial(t, agent, dialog.Voice).say("what's my balance"), dial(t, agent, dialog.Voice).say("can I pay later")
	closed := dial(t, build(t, payment), dialog.Voice).say("make a payment").say("55").say("1234")
	if expect := account.result.State.Expect; !expect.Digits || expect.Length != 8 || !closed.result.State.Expect.YesNo {
		t.Errorf("expects %+v and %+v", expect, closed.result.State.Expect)
	}
	for _, c := range []struct {
		asked *caller
		words string
		want  dialog.Completeness
	}{
		{account, "it's one two three four five six seven eight", dialog.Complete},
		{account, "one two three", dialog.Incomplete},
		{account, "one two three um", dialog.Incomplete},
		{account, "I want a person", dialog.Unsure},
		{day, "the fifth of", dialog.Incomplete},
		{day, "the fifth of June", dialog.Complete},
		{day, "the fifth of June or", dialog.Unsure},
		{closed, "yes", dialog.Complete},
		{closed, "no it's nine", dialog.Incomplete},
	} {
		if got := c.asked.agent.Judge(c.asked.result.State, c.words); got != c.want {
			t.Errorf("%q: got %d, want %d", c.words, got, c.want)
		}
	}
}

func BenchmarkJudge(b *testing.B) {
	c := dial(b, build(b, bank), dialog.Voice).say("what's my balance")
	for b.Loop() {
		c.agent.Judge(c.result.State, "it's one two three four five")
	}
}

func BenchmarkTurn(b *testing.B) {
	c := dial(b, build(b, bank), dialog.Voice)
	for b.Loop() {
		state := c.result.State
		for _, text := range []string{"could you tell me my balance", "one two three four five six seven eight"} {
			result, _ := c.agent.Turn(b.Context(), dialog.Turn{State: state, Input: dialog.Input{Kind: dialog.Text, Text: text}, Emit: func(dialog.Reply) {}})
			state = result.State
		}
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(2*b.N), "µs/turn")
}
