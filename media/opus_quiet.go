package media

const (
	// opusQuietLevel is the Level under which the exact sound of a pause matters to nobody.
	opusQuietLevel = -50
	// opusRepeats is how often a quiet frame is repeated before another is decoded.
	opusRepeats = 9
)

// opusPause spares the decoder a quiet line's pauses, which are most of a call. While the sender's own voice detector
// marks its packets as inactive, the last frame stands in for them. The first packet that it marks as active is decoded.
type opusPause struct {
	frame   []int16
	repeats int  // left
	marks   bool // the sender has been seen to mark speech
}

// covers reports whether frame may stand in for a payload.
func (p *opusPause) covers(payload []byte) bool {
	active, known := silkActivity(payload)
	p.marks = p.marks || active
	if active || !known || p.repeats == 0 {
		p.repeats = 0
		return false
	}
	p.repeats--
	return true
}

// follow takes a payload that was decoded, and its audio.
func (p *opusPause) follow(payload []byte, pcm []int16) {
	active, known := silkActivity(payload)
	if known && !active && p.marks && len(pcm) > 0 && Level(pcm) < opusQuietLevel {
		p.frame, p.repeats = append(p.frame[:0], pcm...), opusRepeats
	}
}

// silkActivity returns the voice activity flag of a packet that is one SILK or hybrid frame of 20 ms.
// The flag is the first bit of the frame (RFC 6716, sections 3.1 and 4.2.3).
func silkActivity(payload []byte) (active, known bool) {
	if len(payload) < 3 || payload[0]&3 != 0 {
		return false, false
	}
	switch configuration := payload[0] >> 3; configuration {
	case 1, 5, 9, 13, 15:
		return payload[1]&0x80 != 0, true
	}
	return false, false
}
