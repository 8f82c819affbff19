package pronounce

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"trunkline/tts/spoken"
)

var rules = New(spoken.Locale{Language: "en-US"}, map[string]string{
	"Siobhan": "shiv awn", "Reading": "redding", "acme": "ack me", "Acme Plus": "ack me ploos", "3M": "three em", "AT&T": "ay tee and tee",
	"Houston": "how stun", "Don": "dawn", "Créteil": "cray tay", "O'Neill": "oh kneel", "東京": "toe kyo",
}, map[string]time.Duration{"Your code is:": time.Second, "Siobhan here": 300 * time.Millisecond, "the fee is": 2 * time.Second})

func TestNamesAreRespelt(t *testing.T) {
	for written, want := range map[string]string{
		"Ask **Siobhan**, or SIOBHAN's team.": "Ask shiv awn, or shiv awn's team.",
		"I am reading in Reading.":            "I am reading in redding.",
		"Acme  Plus is not Acmes or ACME.":    "ack me ploos is not Acmes or ack me.",
		"Write to help@acme.com.":             "Write to help at ack me dot com.",
		"3M and AT&T paid $3M.":               "three em and ay tee and tee paid three million dollars.",
		"It is at 12 Houston St. today.":      "It is at twelve how stun Street today.",
		"Don't ask Don.":                      "Don't ask dawn.",
		"O’Neill of Cre\u0301teil":            "oh kneel of cray tay",
		"ここは東京です":                             "ここはtoe kyoです",
	} {
		if got := rules.Read(written).Spoken; got != want {
			t.Errorf("%q is said as %q", written, got)
		}
	}
}

func TestAClauseIsCutAtItsPauses(t *testing.T) {
	for written, want := range map[string]string{
		"Well, your code is 1234.":     "Well, your code is, <1s> one two three four. <0s> ",
		"Siobhan here. YOUR CODE IS:":  "shiv awn here. <300ms> YOUR CODE IS: <1s> ",
		"The fee is $5, as your codes": "The fee is, <2s> five dollars, as your codes <0s> ",
		"🙂":                            "",
	} {
		got := ""
		clause := rules.Read(written)
		for _, piece := range clause.Pieces {
			got += fmt.Sprintf("%s <%v> ", piece.Text, piece.Pause)
			if !strings.HasPrefix(clause.Spoken[piece.Start:], strings.TrimSuffix(piece.Text, ",")) {
				t.Errorf("%q does not start at %d of %q", piece.Text, piece.Start, clause.Spoken)
			}
		}
		if got != want {
			t.Errorf("%q gives %q", written, got)
		}
	}
}

func TestOnlyWrittenWordsThatWereSaidInFullAreHeard(t *testing.T) {
	for _, test := range []struct{ written, said, want string }{
		{" Good morning, friend.", "Good morning", " Good morning,"},
		{"Good morning", "Good mornin", "Good"},
		{"You owe $12.50 today.", "You owe twelve dollars", "You owe"},
		{"You owe $12.50 today.", "You owe twelve dollars and fifty cents", "You owe $12.50"},
		{"Pay $5, $10 or $20.", "Pay five dollars, ten", "Pay $5,"},
		{"Ask Siobhan today.", "Ask shiv", "Ask"},
		{"Ask Siobhan today.", "Ask shiv awn", "Ask Siobhan"},
		{"Get Acme Plus today.", "Get ack me", "Get Acme"},
		{"Get Acme Plus today.", "Get ack me ploos", "Get Acme Plus"},
		{"Call 555 123 4567 now.", "Call five five five, one two three", "Call 555 123"},
		{"- **Two** things 🙂 matter", "Two things", "- **Two** things"},
		{"- **Two** things", "", ""},
	} {
		clause := rules.Read(test.written)
		if !strings.HasPrefix(clause.Spoken, test.said) {
			t.Errorf("%q is said as %q", test.written, clause.Spoken)
		} else if got := clause.Heard(len(test.said)); got != test.want {
			t.Errorf("%q of %q is heard as %q", test.said, test.written, got)
		}
	}
}

// Each plain word appears once, so the test knows when it has been said.
func TestPlainWordsAreHeardOnTimeAmongAnyOthers(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	others := []string{"$12.50", "3 March 2027", "555-123-4567", "Siobhan", "Acme Plus", "3M", "10:30 pm", "help@acme.com", "5 kg,", "🙂", "and", "AB12CD", "1/2"}
	for range 300 {
		plain, written := []string{"apple", "berry", "cherry", "damson"}, ""
		for _, word := range plain {
			for range random.IntN(3) {
				written += others[random.IntN(len(others))] + " "
			}
			written += word + " "
		}
		clause := rules.Read(written)
		for _, word := range plain {
			end := strings.Index(clause.Spoken, word) + len(word)
			if strings.Contains(clause.Heard(end-1), word) || !strings.HasSuffix(clause.Heard(end), word) {
				t.Fatalf("%q, said as %q, is heard as %q at %s", written, clause.Spoken, clause.Heard(end), word)
			}
		}
	}
}

func BenchmarkRead(b *testing.B) {
	const written = "Siobhan will send you $12.50 on 3 March, and the rest of it a week or so after that."
	b.Run("said", func(b *testing.B) {
		for b.Loop() {
			rules.Read(written)
		}
	})
	b.Run("interrupted", func(b *testing.B) {
		for b.Loop() {
			rules.Read(written).Heard(40)
		}
	})
}
