package openai

import (
	"cmp"
	"errors"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"trunkline/media"
	"trunkline/tts"
	"trunkline/tts/spoken"
)

// letterTime is less than anybody takes to say a letter. The transcript has no
// timings, so this much audio for each letter is known to lie within the words that were checked.
const letterTime = 40 * time.Millisecond

var errReworded = errors.New("the model did not read the text as it was written")

// gate holds a response's audio back until its transcript shows that the model
// is reading the text. A Realtime model sometimes rewords a text, or answers it.
type gate struct {
	request tts.Request
	emit    func([]byte)
	script  string // the letters of the text

	parts   string // the transcript of the response's finished parts
	current string // and of the part in progress
	checked int    // letters of the transcript that agree with the script
	held    []byte
	passed  int // bytes
}

func newGate(request tts.Request, emit func([]byte)) *gate {
	return &gate{request: request, emit: emit, script: letters(request.Text)}
}

func (g *gate) addAudio(audio []byte) error {
	g.held = append(g.held, audio...)
	if g.request.Format.Duration(g.passed+len(g.held)) > g.request.Longest() {
		return tts.ErrEndless
	}
	g.passChecked()
	return nil
}

// addTranscript does not refuse a transcript that differs, unless it runs far over: finish may find that only its spelling does.
func (g *gate) addTranscript(delta string) error {
	const mostGrowth = 12 // as when "7" is written "seven hundred"
	g.current += delta
	if len(g.parts)+len(g.current) > mostGrowth*len(g.request.Text)+100 {
		return errReworded
	}
	if said := letters(g.parts + g.current); strings.HasPrefix(g.script, said) {
		g.checked = utf8.RuneCountInString(said)
		g.passChecked()
	}
	return nil
}

// endPart takes the whole transcript of one part of the response, in place of its deltas.
func (g *gate) endPart(transcript string) error {
	g.parts += cmp.Or(transcript, g.current) + " "
	g.current = ""
	if letters(g.parts) == g.script {
		g.pass(len(g.held))
	}
	return g.addTranscript("")
}

// finish passes the rest of the audio if the response said the text. A server that gives no transcript is believed.
func (g *gate) finish(transcript string) error {
	transcript = cmp.Or(transcript, strings.TrimSpace(g.parts+g.current))
	asRead := func(text string) string {
		return letters(spoken.Locale{Language: g.request.Language, Catalog: g.request.Catalog}.Text(text))
	}
	if transcript != "" && letters(transcript) != g.script && asRead(transcript) != asRead(g.request.Text) {
		return errReworded
	}
	g.pass(len(g.held))
	return nil
}

func (g *gate) passChecked() {
	frames := g.checked * int(letterTime/media.FrameTime)
	g.pass(min(len(g.held), frames*g.request.Format.FrameBytes()-g.passed))
}

func (g *gate) pass(n int) {
	if n > 0 {
		g.emit(g.held[:n:n])
		g.held = g.held[n:]
		g.passed += n
	}
}

// letters reduces text to what is heard: its letters and digits in lower case, and any mark between two digits, as in 1.5.
func letters(text string) string {
	var kept []rune
	var mark rune // the mark after the last digit
	for _, r := range text {
		afterDigit := len(kept) > 0 && unicode.IsDigit(kept[len(kept)-1])
		switch {
		case unicode.IsDigit(r) && mark != 0:
			kept = append(kept, mark, r)
		case unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r):
			kept = append(kept, unicode.ToLower(r))
		case afterDigit && strings.ContainsRune(".,:/", r):
			mark = r
			continue
		}
		mark = 0
	}
	return string(kept)
}
