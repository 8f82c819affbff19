package clause

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

// Each example marks its cuts with a bar.
var examples = []string{
	"Sure, I can help with that,| and quickly.| First, tell me, if you can, your name.| Thanks!",
	"Hello.| How are you?| Fine!",
	"It costs $1,234.50 today.| Is that OK?",
	"Ask Dr. Smith or Mrs. J. R. Jones.| They know.",
	"We are at 12 N. Main St., Apt. 4, Springfield, IL 62704.| Come by.",
	"We are on Main St.| It is close.",
	"It is due on Tuesday, March 9, 2027,| at noon.",
	"We open at 9 a.m. on Monday and close at 5 p.m.| Would that suit?",
	"See https://example.com/a.b?c=d.| Or write to jo.b@example.co.uk.| Bye.",
	"No.| It is No. 5.| Sorry.",
	"Your code is 2, 4, 3. 8, 3.| Got it?",
	"Your code is five, five, one.| Got it?",
	"Two steps:|\n1. Open it.|\n2. Close it|\n\n- Done",
	`He asked "why?" and left.| "Stop."| Then quiet.`,
	"**Done.**| Next.",
	"I looked it up —| nothing there.",
	"I looked it up -| nothing there.",
	"We open from 9 - 5 daily.",
	"Wir kommen am 3. März,| z. B. um 9 Uhr.| Gut.",
	"你好。|今天怎么样？|「很好！」|谢谢",
	"नमस्ते।| आप कैसे हैं?",
	"Thanks for waiting Sam,| I found it.|\n",
	"  ",
}

func TestExamples(t *testing.T) {
	for _, example := range examples {
		got := Split(strings.ReplaceAll(example, "|", ""))
		if want := strings.Split(example, "|"); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestSentenceIsReleasedByTheNextCharacter(t *testing.T) {
	var s Splitter
	if got := s.Write("That is done."); got != nil {
		t.Fatalf("released %q too soon", got)
	}
	if got := s.Write(" "); !slices.Equal(got, []string{"That is done."}) {
		t.Fatalf("got %q", got)
	}
}

func TestLongSentences(t *testing.T) {
	address := " https://example.com/" + strings.Repeat("x", 300)
	for text, end := range map[string]string{
		strings.Repeat(" and so it goes on,", 60):      ",",
		strings.Repeat(" on 12 Main Street and", 60):   "",
		strings.Repeat("很", 900):                       "很",
		strings.Repeat(" word", 70) + address + " end": "",
	} {
		pieces := Split("Hi. " + text)
		if len(pieces) < 3 {
			t.Errorf("%.40q was not cut", text)
		}
		for _, piece := range pieces[1:] {
			long := utf8.RuneCountInString(piece) > 250 && piece != address
			if long || !strings.HasSuffix(piece, end) || strings.HasSuffix(piece, "12") || strings.HasSuffix(piece, "Main") {
				t.Errorf("bad piece %q", piece)
			}
		}
	}
}

func TestChunkingChangesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	parts := strings.SplitAfter(strings.Join(examples, " ")+" \xff \xe4\xbd “ ¿ "+strings.Repeat(" ", 60), " ")
	released := 0 // before the end of a text
	for range 2000 {
		var b strings.Builder
		for range random.IntN(90) {
			b.WriteString(parts[random.IntN(len(parts))])
		}
		text := b.String()
		if random.IntN(2) == 0 {
			text = strings.NewReplacer(".", "", "\n", "", "?", "", "|", "").Replace(text)
		}
		var s Splitter
		var got []string
		for rest := text; rest != ""; {
			n := min(1+random.IntN(6), len(rest))
			got = append(got, s.Write(rest[:n])...)
			rest = rest[n:]
		}
		released += len(got)
		got = append(got, s.Flush()...)
		if want := Split(text); !slices.Equal(got, want) || strings.Join(got, "") != text {
			t.Fatalf("%q\nstreamed %q\nwhole %q", text, got, want)
		}
	}
	if released < 2000 {
		t.Errorf("only %d pieces were released early", released)
	}
}

func BenchmarkSplit(b *testing.B) {
	text := strings.Repeat("Your balance is $1,234.50, and the next payment is due on March 9. ", 100)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		Split(text)
	}
}
