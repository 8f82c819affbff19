package outbound

import (
	"testing"
	"time"

	"trunkline/store"
)

func utc(text string) time.Time {
	at, err := time.Parse("2006-01-02 15:04", text)
	if err != nil {
		panic(err)
	}
	return at
}

func TestOnlyAllowedDestinationsAreCalled(t *testing.T) {
	s := Settings{Allow: []string{"+1", "GB", "+4930", "+19005550100"}}
	for number, want := range map[string]bool{
		"+12025550143": true, "+442079460000": true, "+447400123456": true, "+4930123456": true, "+19005550100": true,
		"+18765550143":  false, // Jamaica shares the country code
		"+441481256789": false, // and so does Guernsey
		"+19005550143":  false, "+449098790000": false, "+447012345678": false, "+4989123456": false, "+12020000000": false, "+881612345678": false,
	} {
		if err := s.allows(number); (err == nil) != want {
			t.Errorf("%s: %v", number, err)
		}
	}
}

func TestCallsKeepToTheCalleesHours(t *testing.T) {
	for _, c := range []struct{ to, zone, from, want string }{
		{"+12025550143", "", "2027-03-09 15:00", "2027-03-09 15:00"},
		{"+12025550143", "", "2027-03-09 13:00", "2027-03-09 14:00"},
		{"+14155550143", "", "2027-03-09 15:00", "2027-03-09 17:00"},
		{"+12025550143", "Asia/Tokyo", "2027-03-09 15:00", "2027-03-10 00:00"},
		{"+12025550143", "", "2027-03-14 01:00", "2027-03-15 13:00"}, // past a Sunday, on which summer time begins
		{"+61412345678", "", "2027-03-08 23:00", "2027-03-09 02:30"}, // a mobile may be anywhere in Australia, as far west as the Cocos Islands
	} {
		request := Request{To: c.to, TimeZone: c.zone, Until: utc("2027-04-01 00:00")}
		if got, ok := DefaultSettings().nextOpening(request, utc(c.from)); !ok || !got.Equal(utc(c.want)) {
			t.Errorf("%+v: got %v", c, got.UTC())
		}
	}
}

func TestEachOutcomeHasItsOwnRetries(t *testing.T) {
	s := DefaultSettings()
	s.Retry = map[string][]time.Duration{"machine": {24 * time.Hour}, "no_answer": {}}
	for name, c := range map[string]struct {
		attempts []Attempt
		next     string // empty if the call is over
	}{
		"busy":            {[]Attempt{{Outcome: Busy}}, "2027-03-09 19:40"},
		"past the hours":  {[]Attempt{{Outcome: Busy}, {Outcome: Busy}}, "2027-03-10 09:00"},
		"used up":         {[]Attempt{{Outcome: Busy}, {Outcome: Busy}, {Outcome: Busy}}, ""},
		"counted apart":   {[]Attempt{{Outcome: Busy}, {Outcome: Busy}, {Outcome: Machine}}, "2027-03-10 19:30"},
		"turned off":      {[]Attempt{{Outcome: NoAnswer}}, ""},
		"a bad number":    {[]Attempt{{Outcome: BadNumber}}, ""},
		"answered":        {[]Attempt{{Outcome: Answered}}, ""},
		"as a trunk asks": {[]Attempt{{Outcome: Failed, pause: 20 * time.Minute}}, "2027-03-09 19:50"},
		"final":           {[]Attempt{{Outcome: Failed, final: true}}, ""},
	} {
		call := Call{Request: Request{To: "+442079460000", Until: utc("2027-04-01 00:00")}, Attempts: c.attempts}
		last := c.attempts[len(c.attempts)-1]
		last.Ended = utc("2027-03-09 19:30")
		call.conclude(last, s)
		if c.next == "" && call.State != store.CallDone || c.next != "" && !call.Next.Equal(utc(c.next)) {
			t.Errorf("%s: %s, next at %v", name, call.State, call.Next)
		}
	}
}
