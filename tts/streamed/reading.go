package streamed

import (
	"slices"
	"time"
	"unicode"
	"unicode/utf8"

	"trunkline/media"
	"trunkline/tts"
)

// reading turns the replies to a request's pieces into chunks.
type reading struct {
	format media.Format
	marker *marker
	emit   func(tts.Chunk)

	sent  int           // bytes of audio
	start time.Duration // of the current piece
	begun bool          // something of the current piece has been passed on
	half  []byte        // the first byte of a sample whose second has not come
}

func (r *reading) write(reply Reply) {
	chunk := tts.Chunk{Audio: reply.Audio}
	if len(r.half) > 0 {
		chunk.Audio = slices.Concat(r.half, chunk.Audio)
	}
	if r.format == media.Linear16k {
		whole := len(chunk.Audio) &^ 1
		chunk.Audio, r.half = chunk.Audio[:whole:whole], chunk.Audio[whole:]
	}
	for _, word := range reply.Words {
		if end, found := r.marker.find(word.Text); found {
			chunk.Marks = append(chunk.Marks, tts.Mark{Text: end, At: r.start + word.End})
		}
	}
	if len(chunk.Audio)+len(chunk.Marks) > 0 {
		r.sent, r.begun = r.sent+len(chunk.Audio), true
		r.emit(chunk)
	}
}

func (r *reading) nextPiece() { r.start, r.begun, r.half = r.format.Duration(r.sent), false, nil }

// mostSkipped is how many letters a vendor may leave without timings before a word that it has timed.
const mostSkipped = 40

// marker finds a vendor's words in the text. It compares letters and digits only, since vendors differ in what they do with the rest.
type marker struct {
	letters []rune // those not yet passed, in lower case
	places  []place
}

// place is where a letter stands in the text.
type place struct {
	end         int
	first, last bool // of a word
}

func isLetter(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }

func newMarker(text string) *marker {
	m := &marker{}
	previous := ' '
	for at, r := range text {
		if isLetter(r) {
			end := at + utf8.RuneLen(r)
			next, _ := utf8.DecodeRuneInString(text[end:])
			m.letters = append(m.letters, unicode.ToLower(r))
			m.places = append(m.places, place{end: end, first: !isLetter(previous), last: !isLetter(next)})
		}
		previous = r
	}
	return m
}

// find returns the byte at which the next word ends. It skips text only to reach a whole word.
func (m *marker) find(word string) (end int, found bool) {
	var wanted []rune
	for _, r := range word {
		if isLetter(r) {
			wanted = append(wanted, unicode.ToLower(r))
		}
	}
	for from := 0; len(wanted) > 0 && from <= mostSkipped && from+len(wanted) <= len(m.letters); from++ {
		to := from + len(wanted)
		if slices.Equal(m.letters[from:to], wanted) && (from == 0 || m.places[from].first && m.places[to-1].last) {
			end = m.places[to-1].end
			m.letters, m.places = m.letters[to:], m.places[to:]
			return end, true
		}
	}
	return 0, false
}
