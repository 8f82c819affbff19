package sip

import (
	"testing"

	sipgo "github.com/emiago/sipgo/sip"

	"trunkline/sip/transport"
)

func TestAnAnswerWithoutAnIntervalStartsNoTimer(t *testing.T) {
	timer := &new(Server).newCall(new(trunk), "id").timer
	defer timer.stop()
	timer.propose(usualInterval)
	timer.acceptFirst(transport.Response{Response: sipgo.NewResponse(sipgo.StatusOK, "OK")})
	if timer.interval != 0 {
		t.Errorf("the session lasts %v", timer.interval)
	}
}
