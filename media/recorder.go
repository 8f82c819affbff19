package media

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"sync"
	"time"
)

const (
	recorderFlush = 500 * time.Millisecond
	maxUnwritten  = 30 * framesPerSecond // frames a side that may wait for the writer; more are dropped
	// A tone's first or last few milliseconds can fall in a frame that is not
	// flagged, and its event can come later still, so its neighbours are blanked too.
	blankBefore = 3
	blankAfter  = 2
	// The far end's frames come unevenly. A side that is this far behind the other is padded.
	maxSkew = 15
)

// A Recorder is a Line that passes another through, and writes what its handler
// hears (left) and says (right) as a stereo WAV file. It starts paused. Paused
// stretches are left out of the file, and keypad tones become silence.
type Recorder struct {
	Line
	file io.WriteSeeker

	mu          sync.Mutex
	on          bool
	heard, said []byte // whole frames that are not yet written
	blank       int    // how many more heard frames to blank
	dropped     int
}

// NewRecorder wraps line. Handlers must be attached through the Recorder.
func NewRecorder(line Line, w io.WriteSeeker) *Recorder {
	return &Recorder{Line: line, file: w}
}

// Record starts or pauses the recording. It does not wait for the writer.
func (r *Recorder) Record(on bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.on = on
	if !on {
		r.level(0)
	}
}

// Attach replaces the handler. Recording goes on while there is none.
func (r *Recorder) Attach(handler Handler) { r.Line.Attach(&tap{r, handler}) }

// Press passes a key to the line, if that is a KeySender.
func (r *Recorder) Press(key byte) {
	if line, ok := r.Line.(KeySender); ok {
		line.Press(key)
	}
}

// Clear clears the line, if that is a Clearer.
func (r *Recorder) Clear() {
	if line, ok := r.Line.(Clearer); ok {
		line.Clear()
	}
}

// Run writes the file until ctx ends, then writes the rest and returns nil. The
// file is a whole WAV after every write. Closing it is left to the caller.
func (r *Recorder) Run(ctx context.Context) error {
	defer r.Record(false)
	ticker := time.NewTicker(recorderFlush)
	defer ticker.Stop()
	w := wavWriter{file: r.file, format: r.Format()}
	for {
		select {
		case <-ticker.C:
		case <-ctx.Done():
		}
		last := ctx.Err() != nil
		dropped := r.take(&w, last)
		if err := w.flush(); err != nil {
			return fmt.Errorf("write the recording: %w", err)
		}
		if last && dropped > 0 {
			return fmt.Errorf("the recording lacks %v because its file was too slow", time.Duration(dropped)*FrameTime)
		}
		if last {
			return nil
		}
	}
}

// take moves the frames that both sides have to w, except those that a tone may yet blank.
func (r *Recorder) take(w *wavWriter, all bool) (dropped int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	n := max(0, min(len(r.heard)-blankBefore*w.format.FrameBytes(), len(r.said)))
	if all {
		r.level(0)
		n = len(r.heard)
	}
	w.left, w.right = append(w.left[:0], r.heard[:n]...), append(w.right[:0], r.said[:n]...)
	r.heard, r.said = r.heard[:copy(r.heard, r.heard[n:])], r.said[:copy(r.said, r.said[n:])]
	return r.dropped
}

// level pads the shorter side with silence until it is at most skew frames behind.
func (r *Recorder) level(skew int) {
	format := r.Format()
	least := max(len(r.heard), len(r.said)) - skew*format.FrameBytes()
	for _, side := range [...]*[]byte{&r.heard, &r.said} {
		var added []byte
		*side, added = extend(*side, max(0, least-len(*side)))
		format.Silence(added)
	}
}

func (r *Recorder) hear(frame *Frame) {
	r.mu.Lock()
	defer r.mu.Unlock()
	size := len(frame.Data)
	if frame.Tone {
		r.Format().Silence(r.heard[max(0, len(r.heard)-blankBefore*size):])
		r.blank = blankAfter + 1
	}
	if r.on && len(r.heard) < maxUnwritten*size {
		r.heard = append(r.heard, frame.Data...)
		if r.blank > 0 {
			r.Format().Silence(r.heard[len(r.heard)-size:])
		}
	}
	r.blank = max(0, r.blank-1)
}

func (r *Recorder) say(frame []byte) {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case !r.on:
	case len(r.said) >= maxUnwritten*len(frame):
		r.dropped++
	default:
		r.said = append(r.said, frame...)
		r.level(maxSkew)
	}
}

// A tap stands between a line and its handler, which may be nil.
type tap struct {
	recorder *Recorder
	handler  Handler
}

func (t *tap) Hear(frame *Frame) {
	t.recorder.hear(frame)
	if t.handler != nil {
		t.handler.Hear(frame)
	}
}

func (t *tap) Key(key byte) {
	if t.handler != nil {
		t.handler.Key(key)
	}
}

func (t *tap) Speak(out []byte) bool {
	spoken := t.handler != nil && t.handler.Speak(out)
	if !spoken {
		t.recorder.Format().Silence(out)
	}
	t.recorder.say(out)
	return spoken
}

func (t *tap) Reciting() bool { return speaksPrompt(t.handler) }

func (t *tap) Upcoming(out []byte) int { return Upcoming(t.handler, out) }

// A wavWriter appends to a stereo WAV file and keeps its header true.
type wavWriter struct {
	file        io.WriteSeeker
	format      Format
	size        int64  // of the audio in the file
	left, right []byte // the next audio, of equal length
	pcm         []int16
	data        []byte
}

func (w *wavWriter) flush() error {
	if len(w.left) == 0 && w.size > 0 {
		return nil
	}
	w.pcm = w.format.Decode(w.format.Decode(w.pcm[:0], w.left), w.right)
	w.data = w.data[:0]
	for i, half := 0, len(w.pcm)/2; i < half; i++ {
		w.data = Linear16k.Encode(w.data, []int16{w.pcm[i], w.pcm[half+i]})
	}
	if w.size+int64(len(w.data)) > math.MaxUint32-wavHeaderBytes {
		return errors.New("a WAV file cannot pass 4 GB")
	}
	if err := w.writeAt(w.data, wavHeaderBytes+w.size); err != nil {
		return err
	}
	w.size += int64(len(w.data))
	return w.writeAt(wavHeader(uint32(w.size), w.format.Rate(), 2), 0)
}

func (w *wavWriter) writeAt(data []byte, offset int64) error {
	if _, err := w.file.Seek(offset, io.SeekStart); err != nil {
		return err
	}
	_, err := w.file.Write(data)
	return err
}
