package e2e

import (
	"os/exec"
	"regexp"
	"testing"

	"trunkline/store"
)

// Audio runs in real time, so a process that is kept from its processor leaves a gap in it. The gap can change a word or
// split a turn. A test that needs the audio whole says how to tell, and its call is made again if the audio was not.
const mostAttempts = 3

// untilIntact repeats a call until its audio has arrived as it was sent. A fault that damages every call fails the test.
func untilIntact(t testing.TB, call func() (intact bool)) {
	t.Helper()
	for range mostAttempts {
		if call() {
			return
		}
	}
	t.Fatalf("none of %d calls was heard as it was spoken", mostAttempts)
}

// spokenCall is a call of the test caller's that has ended.
type spokenCall struct {
	t          testing.TB
	printed    string // by the caller
	transcript string
	record     store.Conversation
}

// calling returns a function that makes the command to call an agent.
func (s *server) calling(agent string, script ...string) func() *exec.Cmd {
	return func() *exec.Cmd { return command(s.t, append([]string{"call", s.uri(agent)}, script...)...) }
}

// callUntilHeard returns the first call whose words were heard rightly. heard is a regular expression, in any letter
// case, for the gateway's transcript followed by what the caller printed.
func (s *server) callUntilHeard(heard string, dial func() *exec.Cmd) spokenCall {
	s.t.Helper()
	call, words := spokenCall{t: s.t}, regexp.MustCompile("(?is)"+heard)
	var failure error
	untilIntact(s.t, func() bool {
		var printed []byte
		printed, failure = dial().CombinedOutput()
		call.printed = string(printed)
		s.t.Logf("the caller printed:\n%s", printed)
		call.record, call.transcript = s.ended()
		s.t.Logf("the transcript is:\n%s", call.transcript)
		return words.MatchString(call.transcript + call.printed)
	})
	if failure != nil {
		s.t.Fatalf("trunkline call: %v", failure)
	}
	return call
}

// expect checks a call's outcome, and that its transcript holds some parts in order.
func (c spokenCall) expect(outcome string, transcript ...string) {
	c.t.Helper()
	expectInOrder(c.t, c.transcript, transcript...)
	if c.record.Outcome != outcome {
		c.t.Errorf("the outcome is %s (%s), want %s", c.record.Outcome, c.record.Reason, outcome)
	}
}

// expectCall is expect for the newest conversation, once it has ended.
func (s *server) expectCall(outcome string, transcript ...string) {
	s.t.Helper()
	call := spokenCall{t: s.t}
	call.record, call.transcript = s.ended()
	call.expect(outcome, transcript...)
}
