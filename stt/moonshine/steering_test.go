package moonshine

import (
	"strings"
	"testing"

	"trunkline/internal/ngram"
	"trunkline/stt"
)

// taught returns the options of a call to an agent with some sentences and list values.
func taught(sentences []string, values ...string) stt.Options {
	model := ngram.New(sentences, values)
	return stt.Options{Model: func() *ngram.Model { return model }}
}

func plainWords(text string) string { return strings.TrimSpace(ngram.Plain(text)) }

func TestSentencesSteerRecognition(t *testing.T) {
	r, speech := newRecognizer(t), recorded(t, "agent-pass")
	const said = "please enter your password followed by the pound key"
	const respelt = "please enter your password followed by the pound quay"
	for _, c := range []struct {
		name, sentence string
		expect         stt.Expect
		want           string
	}{
		{"words that sound the same take the agent's spelling", respelt, stt.Expect{}, respelt},
		{"a word that sounds different stays", "please enter your password followed by the star key", stt.Expect{}, said},
		{"no word is dropped", "please enter your password", stt.Expect{}, said},
		{"no word is added", "please do not enter your password followed by the pound key twice", stt.Expect{}, said},
		{"another request stays whole", "can I get a large latte", stt.Expect{}, said},
		{"a confirmation is not steered", respelt, stt.Expect{YesNo: true, Phrases: []string{"quay"}}, said},
		{"digits are not steered", respelt, stt.Expect{Digits: true}, said},
	} {
		options := taught(strings.Split(strings.Repeat(c.sentence+"\n", 10), "\n")[:10])
		if got := plainWords(transcribe(t, r, speech, options, c.expect)); got != c.want {
			t.Errorf("%s: got %q", c.name, got)
		}
	}
}

func TestOnlyARefusalIsSteeredAtAConfirmation(t *testing.T) {
	s := newSteering(taught([]string{"a large latte"}), stt.Expect{YesNo: true})
	for text, want := range map[string]bool{"No, a large lad, eh?": true, "No way.": false, "Yes, a large lad": false, "Well I guess not": false} {
		if got := len(s.scriptsFor(text)) > 0; got != want {
			t.Errorf("%q: %v", text, got)
		}
	}
}

func TestMend(t *testing.T) {
	for _, c := range []struct {
		free, steered string
		loss          float64
		want          string
	}{
		{" A medium-rose ice smoker, please.", ` A medium roast "iced mocha", please`, 12, "A medium-roast iced mocha, please."},
		{" Twenty hours of it", " 20 ounce of it", 12, "20 ounce of it"},
		{" A bit sugar.", " A bit of sugar.", 12, "A bit of sugar."},
		{" Send me a new one", " Send me anyone", 1, "Send me a new one"}, // the script lacks that word
		{" Go.", " Coffee", 1, "Go."},
		{" Marker.", " Mocha", 12, "Mocha."},
		{" A large", " A large latte.", 1, "A large"},
		{" A latte to go.", " A latte.", 1, "A latte to go."},
		{" With no cream", " With some cream", 1, "With no cream"},
		{" I can't come", " I can come", 1, "I can't come"},
		{" Now cancel it", " No cancel it", 1, "Now cancel it"},
		{" With coconut milk", " With almond milk", 12, "With coconut milk"},
		{" With coconut milk", " With almond milk", 1, "With almond milk"},
	} {
		scripts := []*script{newScript(ngram.New([]string{strings.ReplaceAll(c.steered, "anyone", "")}, nil), 0, 0)}
		if got := newMender(scripts, c.loss).mend(c.free, c.steered); got != c.want {
			t.Errorf("%q and %q give %q, want %q", c.free, c.steered, got, c.want)
		}
	}
}
