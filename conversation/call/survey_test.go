package call_test

import (
	"testing"
	"time"

	"trunkline/conversation"
)

func TestACallerRatesTheCallAfterItsOperator(t *testing.T) {
	inOffice(t, nil, func(o *office) {
		o.profile.Survey = true
		o.sit(ada)
		o.askForAPerson()
		o.takeCall(ada, o.id())
		o.must(o.End(o.t.Context(), ada, o.id()))
		time.Sleep(2 * time.Second)
		o.line.press("9")
		time.Sleep(2 * time.Second)
		o.line.press("4")
		time.Sleep(10 * time.Second)
		o.expectOutcome(conversation.Escalated, conversation.OperatorEnded)
		if record := o.end(); record.Rating != 4 || record.Operator != "Ada" || !o.hasSaid("Thank you for your rating") {
			o.t.Errorf("got %+v", record)
		}
	})
}
