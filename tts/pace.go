package tts

import (
	"time"

	"trunkline/media"
)

// Pacer changes the speed of readings and keeps their pitch, and moves their marks to match.
type Pacer struct {
	format    media.Format
	rate      float64
	emit      func(Chunk)
	stretcher *media.Stretcher // nil between readings
}

// NewPacer returns a Pacer that passes chunks on to emit. A rate of 1 or zero leaves them as they are.
func NewPacer(format media.Format, rate float64, emit func(Chunk)) *Pacer {
	return &Pacer{format: format, rate: rate, emit: emit}
}

func changesSpeed(rate float64) bool { return rate != 0 && rate != 1 }

// Write takes the next chunk.
func (p *Pacer) Write(chunk Chunk) {
	if !changesSpeed(p.rate) {
		p.emit(chunk)
		return
	}
	if chunk.First || p.stretcher == nil {
		p.Flush()
		p.stretcher = media.NewStretcher(p.format.Rate(), p.rate)
	}
	pcm := p.stretcher.Stretch(nil, p.format.Decode(nil, chunk.Audio))
	paced := Chunk{Audio: p.format.Encode(nil, pcm), First: chunk.First}
	for _, mark := range chunk.Marks {
		paced.Marks = append(paced.Marks, Mark{Text: mark.Text, At: time.Duration(float64(mark.At) / p.rate)})
	}
	p.emit(paced)
}

// Flush passes on the end of a reading.
func (p *Pacer) Flush() {
	if p.stretcher != nil {
		p.emit(Chunk{Audio: p.format.Encode(nil, p.stretcher.Flush(nil))})
		p.stretcher = nil
	}
}
