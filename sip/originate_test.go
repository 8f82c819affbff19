package sip

import (
	"strconv"
	"strings"
	"testing"
	"time"

	sipgo "github.com/emiago/sipgo/sip"

	"trunkline/conversation/phone"
	"trunkline/internal/peers"
	"trunkline/sip/transport"
)

func TestAnOutboundCallsRefusalIsTyped(t *testing.T) {
	t.Parallel()
	for status, want := range map[int]phone.Result{
		486: {Outcome: phone.Busy}, 480: {Outcome: phone.NoAnswer}, 404: {Outcome: phone.BadNumber}, 603: {Outcome: phone.Declined},
		607: {Outcome: phone.Declined, Unwanted: true}, 608: {Outcome: phone.Declined, Blocked: true},
		403: {Outcome: phone.Declined, Misconfigured: true}, 503: {Outcome: phone.Failed},
	} {
		t.Run(strconv.Itoa(status), func(t *testing.T) {
			t.Parallel()
			run := play(t, "outgoing/refused", peers.SIPp{Keys: map[string]string{"status": strconv.Itoa(status)}})
			gateway := startRig(t, trunks(Trunk{Name: "carrier", Server: "sip:" + run.Addr, Number: "+15550100"}))
			want.Status, want.Detail = status, "Refused"
			if got := gateway.Originate(t.Context(), "", "+12025550143", nil); got != want {
				t.Errorf("got %+v, want %+v", got, want)
			}
			if messages := run.Wait(); !strings.Contains(messages, "INVITE sip:+12025550143@") || !strings.Contains(messages, "From: <sip:+15550100@") {
				t.Errorf("the numbers are wrong in:\n%s", messages)
			}
		})
	}
}

func TestARefusalKeepsWhereToAppealAndHowLongToWait(t *testing.T) {
	const appeal = `SIP;cause=603;text="v=analytics1;url=https://example.com";location=LN`
	response := sipgo.NewResponse(603, "Network Blocked")
	response.AppendHeader(sipgo.NewHeader("Reason", appeal))
	response.AppendHeader(sipgo.NewHeader("Retry-After", "120 (too many calls);duration=60"))
	got := failureOf(transport.Response{Response: response}).(refusal).result() //nolint:errorlint // it is not wrapped
	if !got.Blocked || got.Detail != "Network Blocked; "+appeal || got.RetryAfter != 2*time.Minute {
		t.Errorf("got %+v", got)
	}
}
