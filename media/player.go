package media

import "trunkline/dtmf"

// maxLead is how many frames a sender may get ahead of real time. It lets a
// stalled connection catch up, and bounds the work that a flood can cause.
const maxLead = 250

// A player cuts ordered audio into frames, and gives them to the keypad and the handler.
type player struct {
	format    Format
	handler   Handler
	keypad    *dtmf.Keypad
	work      *workspace
	concealer concealer
	decoder   *transcoder // of the latest packet
	partial   []byte      // the start of the next frame
	synthetic bool        // some of partial was not received
	lead      int         // frames given, less ticks passed; never below 0
}

func (p *player) init(format Format) {
	p.format = format
	p.keypad = dtmf.NewKeypad(format.Rate())
	p.concealer = newConcealer(format.Rate())
	p.partial = make([]byte, 0, format.FrameBytes())
}

// play passes on a packet's audio and returns its samples, or 0 if it is corrupt.
func (p *player) play(audio packet) int {
	p.decoder = audio.decoder
	data := audio.decoder.decode(audio.payload)
	p.concealer.stop()
	p.write(data, false)
	return len(data) / p.format.sampleBytes()
}

// fill makes up the rest of a frame, and returns how many samples that took.
func (p *player) fill(silent bool) int {
	samples := (cap(p.partial) - len(p.partial)) / p.format.sampleBytes()
	if silent {
		p.silence(samples)
	} else {
		p.conceal(samples, packet{})
	}
	return samples
}

func (p *player) silence(samples int) {
	for ; samples > 0; samples -= p.format.FrameSamples() {
		data := p.work.data[:min(samples, p.format.FrameSamples())*p.format.sampleBytes()]
		p.format.Silence(data)
		p.write(data, true)
	}
}

// conceal stands in for lost samples. The packet after them, if known, may hold a copy of the last.
func (p *player) conceal(samples int, after packet) {
	frame := p.format.FrameSamples()
	for ; samples > 0 && !p.concealer.fadedOut(); samples -= frame {
		pcm := p.work.pcm[:min(samples, frame)]
		p.concealer.continueInto(pcm)
		if len(pcm) == frame && p.decoder != nil {
			var next []byte
			if samples == frame && after.decoder == p.decoder {
				next = after.payload
			}
			p.decoder.restore(pcm, next)
		}
		p.write(p.format.Encode(p.work.data[:0], pcm), true)
	}
	p.silence(samples)
}

func (p *player) write(data []byte, synthetic bool) {
	size := cap(p.partial)
	for len(data) > 0 {
		if len(p.partial) == 0 && len(data) >= size {
			p.emit(data[:size], synthetic)
			data = data[size:]
			continue
		}
		n := min(len(data), size-len(p.partial))
		p.partial, data = append(p.partial, data[:n]...), data[n:]
		p.synthetic = p.synthetic || synthetic
		if len(p.partial) == size {
			p.emit(p.partial, p.synthetic)
			p.partial, p.synthetic = p.partial[:0], false
		}
	}
}

func (p *player) emit(data []byte, synthetic bool) {
	if p.lead >= maxLead {
		return
	}
	p.lead++
	frame := &p.work.frame
	frame.Data, frame.PCM = data, p.format.Decode(frame.PCM[:0], data)
	if synthetic {
		frame.Tone = p.keypad.Miss()
	} else {
		frame.Tone = p.keypad.Hear(frame.PCM)
	}
	p.concealer.remember(frame.PCM)
	if p.handler != nil {
		p.handler.Hear(frame)
	}
}

func (p *player) tick() { p.lead = max(0, p.lead-1) }
