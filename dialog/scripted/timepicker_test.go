package scripted_test

import (
	"fmt"
	"testing"
	"time"

	"trunkline/dialog"
)

// visitAgent is in London, and offers the times that its server gives for a shop in Paris.
func visitAgent(t testing.TB, times string) *dialog.Agent {
	return build(t, `
language: en-GB
time_zone: Europe/London
understanding: {engine: lexical}
actions: {get_times: {canned: [{result: {times: `+times+`}}], pick: {times: times}}}
intents:
  visit:
    utterances: [book a fitting]
    slots:
      at:
        entity: time
        prompt: {text: "When suits you?", event: Fitting, time_zone: Europe/Paris, slots: [{start: "${times}", duration: 30m}]}
    steps: [{do: get_times}, {ask: at}, {say: "${at.date} at ${at}, sent as ${at.value}."}]
`)
}

const threeTimes = `["2027-03-09T08:00:00Z", {start: "2027-03-09 14:00", end: "2027-03-09 15:00"}, {start: "2027-03-10T09:00+01:00", duration: 45}]`

func TestATimePickersAnswerFillsItsSlot(t *testing.T) {
	agent := visitAgent(t, threeTimes)
	picker := dial(t, agent, dialog.Web).say("book a fitting").replies[0]
	const want = "time_picker Europe/Paris [{2027-03-09T09:00:00+01:00 0s 1800} {2027-03-09T14:00:00+01:00 0s 3600} {2027-03-10T09:00:00+01:00 0s 2700}]"
	if got := fmt.Sprint(picker.Type, " ", picker.TimeZone, " ", picker.Slots); got != want {
		t.Errorf("got %s", got)
	}
	talk(t, agent, dialog.SMS, `
> book a fitting
< When suits you? | Fitting | 1. 9 March at 09:00 | 2. 9 March at 14:00 | 3. 10 March at 09:00
> 2
< 9 March at 14:00, sent as 2027-03-09 14:00.

> book a fitting
@ 2027-03-09T08:00:00Z
< 9 March at 09:00, sent as 2027-03-09T08:00:00Z.

> book a fitting
> nine in the morning
< Do you mean 9 March at 09:00 or 10 March at 09:00? | 1. 9 March at 09:00 | 2. 10 March at 09:00
> Wednesday
< 10 March at 09:00, sent as 2027-03-10T09:00+01:00.

> book a fitting
> Tuesday at 8 am
= visit

> book a fitting
@ 2027-03-11T08:00:00Z
= visit`)
	talk(t, agent, dialog.Voice, `
> book a fitting
< Fitting. When suits you? Say 9 March at 9 AM, or press 1. Say 9 March at 2 PM, or press 2. Say 10 March at 9 AM, or press 3.
> Tuesday at two
= visit at=2027-03-09 14:00

> book a fitting
# 1
= visit at=2027-03-09T08:00:00Z`)
}

// A start has enough digits to pass for a card number now and then.
func TestEverySlotOfALongListCanBePicked(t *testing.T) {
	times, start := "", time.Date(2027, 3, 9, 8, 0, 0, 0, time.FixedZone("", 3600))
	for i := range 100 {
		times += fmt.Sprintf("%q,", start.Add(time.Duration(i)*95*time.Minute).Format(time.RFC3339))
	}
	agent := visitAgent(t, "["+times+"]")
	asked := dial(t, agent, dialog.Web).say("book a fitting")
	for _, choice := range asked.replies[0].Record().Choices {
		c := *asked
		if got := c.send(dialog.Input{Kind: dialog.Payload, Text: choice.Payload}).understood(); got != "visit at="+choice.Payload {
			t.Errorf("%s gave %s", choice.Payload, got)
		}
	}
	call := dial(t, agent, dialog.Voice).say("book a fitting")
	if read := len(call.result.State.Progress.Choices); read != 5 || len(asked.replies[0].Slots) != 100 {
		t.Errorf("a call read %d times, and a chat showed %d", read, len(asked.replies[0].Slots))
	}
	if got := call.say("the ninth of March at half past five in the afternoon").understood(); got != "visit at=2027-03-09T17:30:00+01:00" {
		t.Errorf("a time that was not read gave %s", got)
	}
}

func TestATimePickerWithNoTimesGivesUp(t *testing.T) {
	if c := dial(t, visitAgent(t, "[]"), dialog.Web).say("book a fitting"); c.result.Explain.Rule != dialog.GaveUpRule {
		t.Errorf("the agent said %s", c.heard())
	}
}

func BenchmarkTimePicker(b *testing.B) {
	for _, n := range []int{3, 100} {
		times := ""
		for i := range n {
			times += fmt.Sprintf("%q,", now.Add(time.Duration(i+144)*time.Hour).Format(time.RFC3339))
		}
		agent := visitAgent(b, "["+times+"]")
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				dial(b, agent, dialog.Web).say("book a fitting").say("Tuesday at noon")
			}
		})
	}
}
