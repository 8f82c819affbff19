package realtime

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"time"

	"trunkline/dialog"
	"trunkline/internal/capped"
	"trunkline/internal/failover"
	"trunkline/internal/openaiapi"
	"trunkline/internal/wake"
	"trunkline/media"
	"trunkline/stt"
)

const (
	// The server refuses to commit less than 100 ms, and a resampler holds a little back.
	leastCommit = 120 * time.Millisecond
	// A recogniser gets less silence than this after a flush, so more audio shows that the caller has gone on.
	resumedAfter  = 300 * time.Millisecond
	maxTranscript = 256 << 10
)

var errNoTranscript = errors.New("the caller's audio could not be transcribed")

// ear is a session as the call's recogniser. It gets what any recogniser does: the caller's speech alone, with echo,
// the room and keypad tones taken out. Each flush commits the audio so far as an item of the session's conversation.
// It is its own stream, and the session's lock guards its fields.
type ear struct {
	session     *Session
	listener    func(stt.Result) // nil while no stream is open
	language    string
	latest      *utterance
	transcripts map[string]*transcript // by item
	clearing    int                    // requests to clear the buffer that the server has yet to confirm
}

// utterance is one stretch of the caller's speech.
type utterance struct {
	number    int
	open      bool
	converter *converter
	items     []*item       // committed
	unsettled time.Duration // of audio since the last commit
	ahead     *transcript   // of that audio, from a model that writes as it listens
	words     string
	askedAt   time.Time // of the oldest flush that has no answer, or zero
	// partial says that the session lacks some of its audio, so that the model must be given words in its place.
	partial bool
}

type transcript struct {
	text  string
	final bool
}

// Pause implements [stt.Recognizer].
func (e *ear) Pause() time.Duration { return stt.SurePause }

// Open implements [stt.Recognizer].
func (e *ear) Open(_ context.Context, options stt.Options, report func(stt.Result)) (stt.Stream, error) {
	s := e.session
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.Err() != nil {
		return nil, s.Err()
	}
	e.listener = report
	if options.Language != e.language {
		e.language = options.Language
		s.update(object{"audio": object{"input": object{"transcription": transcription(s.service.config.Transcription, dialog.Base(options.Language))}}})
	}
	return e, nil
}

// transcription gives no hints: the model hears the words for itself, and a hint that came back for a noise would make a turn.
func transcription(model, language string) object {
	if !strings.HasPrefix(model, "gpt-transcribe") && !strings.HasPrefix(model, "gpt-live-transcribe") {
		return object{"model": model, "language": language}
	}
	return object{"model": model, "languages": []string{language}}
}

// Begin implements [stt.Stream].
func (e *ear) Begin(number int, _ stt.Expect) {
	e.session.mu.Lock()
	defer e.session.mu.Unlock()
	e.latest = &utterance{number: number, open: true, converter: newConverter(e.session.format, media.Linear16k.Rate(), openaiapi.PCMRate)}
}

// Write implements [stt.Stream].
func (e *ear) Write(audio []byte) {
	e.session.mu.Lock()
	defer e.session.mu.Unlock()
	e.write(audio)
	if len(e.latest.items) > 0 && e.latest.unsettled > resumedAfter {
		e.session.cancelUnclaimed()
	}
}

func (e *ear) write(audio []byte) {
	e.latest.unsettled += e.session.format.Duration(len(audio))
	e.session.queue(openaiapi.AppendEvent(e.latest.converter.convert(audio)))
}

// Flush implements [stt.Stream].
func (e *ear) Flush() {
	s := e.session
	s.mu.Lock()
	defer s.mu.Unlock()
	u := e.latest
	if u.unsettled < leastCommit {
		silence := make([]byte, int(leastCommit/media.FrameTime)*s.format.FrameBytes())
		s.format.Silence(silence)
		e.write(silence)
	}
	s.queue([]byte(`{"type":"input_audio_buffer.commit"}`))
	s.spent.Cost += math.Ceil(u.unsettled.Seconds()) * s.service.config.Prices.TranscriptionMinute / 60 // each commit is rounded up
	committed := &item{utterance: u}
	s.history.items = append(s.history.items, committed)
	u.items, u.unsettled = append(u.items, committed), 0
	if u.askedAt.IsZero() {
		u.askedAt = time.Now()
	}
	wake.Up(s.paused)
}

// End implements [stt.Stream].
func (e *ear) End() {
	e.session.mu.Lock()
	defer e.session.mu.Unlock()
	e.end()
}

func (e *ear) end() {
	u := e.latest
	u.open, u.converter = false, nil
	if u.unsettled > 0 {
		e.clearing++
		e.session.queue([]byte(`{"type":"input_audio_buffer.clear"}`))
	}
	if u.words == "" {
		e.session.cancelUnclaimed()
	}
}

// Close implements [stt.Stream]. The session goes on, unless the stream is left because it was too slow.
func (e *ear) Close() {
	s := e.session
	s.mu.Lock()
	u, stalled := e.latest, false
	e.listener = nil
	if u != nil && u.open {
		stalled = !u.askedAt.IsZero() && time.Since(u.askedAt) >= s.service.config.Timeout
		u.partial = true
		e.end()
	}
	s.mu.Unlock()
	if stalled {
		s.fail(failover.ErrStalled)
	}
}

func (e *ear) report(result stt.Result) {
	if e.listener != nil {
		e.listener(result)
	}
}

func (e *ear) handle(event *openaiapi.Event) error {
	const transcribing = "conversation.item.input_audio_transcription."
	switch event.Type {
	case "input_audio_buffer.cleared":
		e.clearing--
	case "input_audio_buffer.committed":
		e.session.history.committed(event.ItemID)
		e.transcriptOf(event.ItemID)
	case transcribing + "delta":
		t := e.transcriptOf(event.ItemID)
		t.text += event.Delta
		if len(t.text) > maxTranscript {
			return capped.ErrTooLarge
		}
	case transcribing + "completed":
		*e.transcriptOf(event.ItemID) = transcript{text: event.Transcript, final: true}
	case transcribing + "failed":
		e.failed(event.ItemID)
		return nil
	default:
		return nil
	}
	e.publish()
	return nil
}

// transcriptOf takes an item that it has not met for the audio that is still to be committed.
func (e *ear) transcriptOf(id string) *transcript {
	if e.transcripts[id] == nil {
		e.transcripts[id] = new(transcript)
		if e.latest != nil && e.clearing == 0 && !e.session.history.holds(id) {
			e.latest.ahead = e.transcripts[id]
		}
	}
	return e.transcripts[id]
}

// failed gives the open utterance to the next recogniser, if the item is part of it.
func (e *ear) failed(id string) {
	if u := e.latest; u != nil && u.open && slices.ContainsFunc(u.items, func(i *item) bool { return i.id == id }) {
		e.report(stt.Result{Err: errNoTranscript})
		e.listener = nil
	}
}

// publish reports the words of the open utterance.
func (e *ear) publish() {
	u := e.latest
	if u == nil || !u.open {
		return
	}
	result := stt.Result{Utterance: u.number}
	for n, committed := range u.items {
		t := e.transcripts[committed.id]
		if t == nil {
			break
		}
		if t == u.ahead {
			u.ahead = nil
		}
		if t.final && result.Flushes == n {
			result.Flushes++
		}
		result.Text = stt.Join(result.Text, t.text)
	}
	if u.ahead != nil {
		result.Text = stt.Join(result.Text, u.ahead.text)
	}
	if result.Flushes == len(u.items) {
		u.askedAt = time.Time{}
	}
	u.words = result.Text
	e.report(result)
}
