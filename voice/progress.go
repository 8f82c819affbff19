package voice

import (
	"time"

	"trunkline/media"
	"trunkline/tts"
	"trunkline/tts/pronounce"
)

// characterTime estimates the length of a reading whose audio is still arriving.
const characterTime = 65 * time.Millisecond

// progress knows which words of a clause each byte of its audio has reached.
type progress struct {
	clause   *pronounce.Clause // nil for a sound
	readings []reading
}

// reading is one provider's try at a piece of the clause.
type reading struct {
	piece      *pronounce.Piece
	start, end int // bytes into the speech
	whole      bool
	marks      []tts.Mark
}

// note takes a chunk that starts at a byte of the speech. piece is nil for a pause.
func (p *progress) note(piece *pronounce.Piece, chunk tts.Chunk, at int) {
	last := len(p.readings) - 1
	samePiece := last >= 0 && p.readings[last].piece == piece
	if !samePiece {
		p.finish()
	}
	if piece == nil {
		return
	}
	if !samePiece || chunk.First {
		p.readings = append(p.readings, reading{piece: piece, start: at})
	}
	r := &p.readings[len(p.readings)-1]
	r.end, r.marks = at+len(chunk.Audio), append(r.marks, chunk.Marks...)
}

// finish notes that the last reading has reached the end of its piece.
func (p *progress) finish() {
	if len(p.readings) > 0 {
		p.readings[len(p.readings)-1].whole = true
	}
}

// heard returns the written words that have been said in full within the first n bytes of the speech.
func (p *progress) heard(format media.Format, n int) string {
	said := 0
	for _, r := range p.readings {
		if n > r.start {
			said = max(said, r.piece.Start+r.said(format, n))
		}
	}
	if said == 0 {
		return ""
	}
	return p.clause.Heard(said)
}

// said returns the bytes of the piece's text that have been said. Without marks, it takes the voice to keep an even pace.
func (r reading) said(format media.Format, n int) int {
	text := len(r.piece.Text)
	if r.whole && n >= r.end {
		return text
	}
	played, length := format.Duration(min(n, r.end)-r.start), format.Duration(r.end-r.start)
	if len(r.marks) == 0 {
		if !r.whole {
			length = max(length, time.Duration(text)*characterTime)
		}
		return int(time.Duration(text) * played / length)
	}
	said := 0
	for _, mark := range r.marks {
		if mark.At <= played {
			said = max(said, mark.Text)
		}
	}
	return said
}
