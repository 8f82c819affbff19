package dialog

import "testing"

func TestASurveyReadsOnlyRatings(t *testing.T) {
	for _, c := range []struct {
		channel  Channel
		language string
		input    Input
		want     int
	}{
		{Voice, "en-US", Input{Kind: Keys, Text: "3"}, 3},
		{Voice, "en-US", Input{Kind: Keys, Text: "7"}, 0},
		{Voice, "en-US", Input{Kind: Text, Text: "I would give it a four"}, 4},
		{Voice, "en-US", Input{Kind: Text, Text: "two out of five"}, 2},
		{Voice, "en-US", Input{Kind: Text, Text: "three or four"}, 0},
		{Voice, "de-DE", Input{Kind: Text, Text: "fünf"}, 5},
		{Web, "en-US", Input{Kind: Payload, Text: "1"}, 1},
		{Web, "en-US", Input{Kind: Text, Text: "4/5"}, 4},
		{Web, "en-US", Input{Kind: Text, Text: "5 stars"}, 5},
		{SMS, "ja-JP", Input{Kind: Text, Text: "4"}, 4},
		{Web, "en-US", Input{Kind: Text, Text: "I need 2 more tickets"}, 0},
		{Web, "en-US", Input{Kind: Event, Text: "5"}, 0},
	} {
		turn := coreTurn{Speaker: &Speaker{profile: &Profile{}, state: State{Channel: c.channel, Language: c.language}}, input: c.input}
		if got := turn.rating(); got != c.want {
			t.Errorf("%s %q: got %d, want %d", c.channel, c.input.Text, got, c.want)
		}
	}
}
