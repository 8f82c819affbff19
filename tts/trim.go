package tts

import (
	"time"

	"trunkline/media"
)

const (
	audible = 64 // -54 dBFS, below the softest fricative
	// lead is kept before the first audible sample, for the start of its attack.
	lead = 10 * time.Millisecond
	// tail is kept after the last, and is the pause between two clauses.
	tail = 200 * time.Millisecond
)

// trimmer passes a clause's audio on as it comes, less the silence at its ends. It changes no
// sample, moves the marks to match, and passes nothing on before the first sound.
type trimmer struct {
	format  media.Format
	emit    func(Chunk)
	sounded bool
	quiet   int    // bytes of silence passed on since the last sound
	held    []byte // silence that is passed on only if sound follows
	dropped int    // bytes of silence before the first sound
	marks   []Mark // not yet passed on
}

// write reports whether a chunk held any sound.
func (t *trimmer) write(chunk Chunk) bool {
	audio, first := chunk.Audio, !t.sounded
	t.marks = append(t.marks, chunk.Marks...)
	end := t.endOfSound(audio)
	if end > 0 {
		if len(t.held) > 0 {
			audio, end = append(t.held, audio...), end+len(t.held)
		}
		if !t.sounded {
			start := max(0, t.startOfSound(audio)-t.bytes(lead))
			audio, end = audio[start:], end-start
			t.dropped += start
		}
		t.sounded, t.quiet, t.held = true, 0, nil
	}
	if !t.sounded {
		t.held = append(t.held, audio...)
		excess := max(0, len(t.held)-t.bytes(lead))
		t.held, t.dropped = t.held[excess:], t.dropped+excess
		return false
	}
	passed := min(len(audio), end+t.bytes(tail)-t.quiet)
	t.quiet += passed - end
	t.held = append(t.held, audio[passed:]...)
	if passed > 0 || len(t.marks) > 0 {
		t.emit(Chunk{Audio: audio[:passed:passed], Marks: t.takeMarks(), First: first})
	}
	return end > 0
}

func (t *trimmer) takeMarks() []Mark {
	marks := t.marks
	t.marks = nil
	for i := range marks {
		marks[i].At -= t.format.Duration(t.dropped)
	}
	return marks
}

func (t *trimmer) bytes(d time.Duration) int {
	return t.format.FrameBytes() * int(d/time.Millisecond) / int(media.FrameTime/time.Millisecond)
}

func (t *trimmer) sampleBytes() int { return t.format.FrameBytes() / t.format.FrameSamples() }

func (t *trimmer) startOfSound(audio []byte) int {
	at, step := 0, t.sampleBytes()
	for at < len(audio) && !t.isAudible(audio[at:at+step]) {
		at += step
	}
	return at
}

func (t *trimmer) endOfSound(audio []byte) int {
	at, step := len(audio), t.sampleBytes()
	for at >= step && !t.isAudible(audio[at-step:at]) {
		at -= step
	}
	return at
}

func (t *trimmer) isAudible(sample []byte) bool {
	var pcm [1]int16
	value := t.format.Decode(pcm[:0], sample)[0]
	return value >= audible || value <= -audible
}
