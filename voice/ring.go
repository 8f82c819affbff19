package voice

import "trunkline/media"

const (
	// ringFrames is how far the recogniser's feed may fall behind before audio is lost: 1.28 s. It is at most the bits in ring.muted.
	ringFrames = 64
	// prerollFrames is the audio before detected speech that the recogniser gets,
	// enough for the detector's delay and a soft first syllable.
	prerollFrames = 20
	// chunkFrames is how much audio goes to the recogniser at a time, and unhurriedFrames how much while nothing waits for its words.
	chunkFrames, unhurriedFrames = 5, 10
)

// ring holds the caller's latest audio, and which part of it the recogniser still has to get.
type ring struct {
	format media.Format
	data   []byte
	frames int // added so far
	// The frames from fed up to wanted are due to the recogniser.
	fed, wanted int
	dropped     int
	unhurried   bool
	// Bit n of muted is set if the frame n before the newest is not the caller's, and reaches the recogniser as silence.
	muted uint64
	// toned says that the newest frame was a keypad tone, and silenced that it was that or the one after.
	toned, silenced bool
}

func newRing(format media.Format) ring {
	return ring{format: format, data: make([]byte, ringFrames*format.FrameBytes())}
}

func (r *ring) frame(n int) []byte {
	size := r.format.FrameBytes()
	return r.data[n%ringFrames*size:][:size]
}

// add keeps a frame. A keypad tone becomes silence, so that no provider hears a secure entry.
// So do the frames on either side of it, which may hold too little of the tone to be recognised, yet enough to tell the key.
func (r *ring) add(frame *media.Frame) {
	if frame.Tone && r.frames > 0 {
		r.format.Silence(r.frame(r.frames - 1))
	}
	r.silenced, r.toned = frame.Tone || r.toned, frame.Tone
	if slot := r.frame(r.frames); r.silenced {
		r.format.Silence(slot)
	} else {
		copy(slot, frame.Data)
	}
	r.frames++
	r.muted <<= 1
}

// replace puts other audio in the place of the newest frame, unless that was silenced.
func (r *ring) replace(pcm []int16) {
	if !r.silenced {
		r.format.Encode(r.frame(r.frames - 1)[:0], pcm)
	}
}

// mute keeps the newest n frames from the recogniser.
func (r *ring) mute(n int) { r.muted |= 1<<n - 1 }

// unmute undoes mute for the newest n frames.
func (r *ring) unmute(n int) { r.muted &^= 1<<n - 1 }

// want marks everything up to the newest frame as due, with a pre-roll after a gap.
func (r *ring) want() {
	if r.fed == r.wanted {
		r.fed = max(r.fed, r.frames-prerollFrames)
	}
	r.wanted = r.frames
}

// ready reports whether a chunk is due, or the last part of one.
func (r *ring) ready() bool {
	chunk := chunkFrames
	if r.unhurried {
		chunk = unhurriedFrames
	}
	return r.wanted-r.fed >= chunk || r.fed < r.wanted && r.wanted < r.frames
}

// take returns a copy of the audio that is due. While keys are secret the newest frame waits, in case a tone has begun in it.
func (r *ring) take(secret bool) []byte {
	if oldest := min(r.frames-ringFrames, r.wanted); r.fed < oldest {
		r.dropped += oldest - r.fed
		r.fed = oldest
	}
	data := make([]byte, 0, (r.wanted-r.fed)*r.format.FrameBytes())
	end := r.wanted
	if secret {
		end = min(end, r.frames-1)
	}
	for ; r.fed < end; r.fed++ {
		data = append(data, r.frame(r.fed)...)
		if r.muted>>(r.frames-1-r.fed)&1 != 0 {
			r.format.Silence(data[len(data)-r.format.FrameBytes():])
		}
	}
	return data
}

// skip gives up the audio that is due, and all before it.
func (r *ring) skip() { r.fed = r.wanted }
