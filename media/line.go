package media

// Frame is 20 ms of the far end's audio. It is valid only during Hear.
type Frame struct {
	Data []byte  // in the line's Format; for G.711, the bytes that arrived
	PCM  []int16 // the same audio, decoded
	Tone bool    // a keypad tone or event covers this frame, so it is not speech
}

// Handler is the near end of a line. Its methods run on a clock goroutine, one
// at a time, and must not block, log or allocate. Of its own line's methods it
// may call only Format, Press and Clear.
type Handler interface {
	// Hear takes the far end's audio in order, as soon as it is in order: none,
	// one or several frames a tick. Over time it gets one frame every 20 ms,
	// because lost audio is concealed and suppressed silence is filled in.
	Hear(frame *Frame)
	// Key takes each key press once: one of 0-9, *, # and A-D.
	Key(key byte)
	// Speak is called once a tick, after Hear and Key, also when nothing
	// arrived. It fills out with one frame, or returns false for silence.
	Speak(out []byte) bool
}

// Reciter is a Handler that plays prompts, which a line may then encode once for all calls.
type Reciter interface {
	// Reciting reports whether the frame that Speak has just given is part of a prompt, and so of no caller's data.
	Reciting() bool
}

func speaksPrompt(handler Handler) bool {
	reciter, ok := handler.(Reciter)
	return ok && reciter.Reciting()
}

// Forecaster is a Handler that knows what it is about to say, for a line that must send audio ahead.
type Forecaster interface {
	// Upcoming fills out with the whole frames that Speak will give next unless something stops it,
	// and returns their size. It may be called between ticks, on another goroutine.
	Upcoming(out []byte) int
}

// Upcoming asks a handler, which may be nil, for what it is about to say. It returns 0 unless that is a Forecaster.
func Upcoming(handler Handler, out []byte) int {
	if forecaster, ok := handler.(Forecaster); ok {
		return forecaster.Upcoming(out)
	}
	return 0
}

// Line is one call's audio, in both directions.
type Line interface {
	// Format stays the same for the whole call, even if the codec changes.
	Format() Format
	// Attach replaces the handler; nil detaches it. When Attach returns, the
	// handler before is no longer being called.
	Attach(handler Handler)
	// Quality returns the reception figures so far.
	Quality() Quality
}

// KeySender is a Line that can press keys at the far end.
type KeySender interface {
	// Press queues one of 0-9, *, # and A-D. It does not block.
	Press(key byte)
}

// Clearer is a Line whose far end queues audio before playing it.
type Clearer interface {
	// Clear drops what was spoken and is not yet played, as a barge-in needs.
	// It does not block.
	Clear()
}

// Quality sums up how a line's packets arrived.
type Quality struct {
	Codec    string  `json:"codec"`
	Received int     `json:"received"`
	Lost     int     `json:"lost"`
	JitterMs float64 `json:"jitter_ms"`
	MOS      float64 `json:"mos"` // estimated, from 1 to 4.5
}
