package voice

import (
	"context"
	"strings"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/clause"
	"trunkline/internal/wake"
	"trunkline/media"
	"trunkline/tts"
	"trunkline/tts/spoken"
)

const (
	// Synthesis runs this far ahead of playback: little for a guess, which may be
	// thrown away, and for a turn enough to fail over to another provider unheard.
	guessAhead, playAhead = time.Second, 3 * time.Second
	// startAfter is the audio in hand before a clause that is still arriving starts to play.
	startAfter = 60 * time.Millisecond
	// characterTime estimates the length of a clause whose audio is still arriving.
	characterTime = 65 * time.Millisecond
)

// Speech is the audio of one turn's replies, from text to the last frame played.
// It is synthesised from the moment that text is added, and heard only after Play.
// Its fields are guarded by its session's lock.
type Speech struct {
	session  *Session
	language string
	ctx      context.Context
	cancel   context.CancelFunc
	more     chan struct{} // wakes the synthesis goroutine

	parts   []*part
	closed  bool
	live    bool
	whole   bool // synthesis does not wait for playback, which may never come
	err     error
	comfort string // what to say if the rest is late

	at       int      // the part being played
	chunks   [][]byte // audio not yet played
	buffered int      // bytes in chunks
	played   int      // bytes
	starved  bool     // synthesis waits for playback to catch up
	times    SpeechTimes
}

// SpeechTimes says when a reply passed each stage. A stage not reached is zero.
type SpeechTimes struct {
	Text, Audio, Played time.Time
}

// part is one clause or sound.
type part struct {
	text        string
	wav         []byte
	fixed, slow bool
	start, end  int // bytes into the speech; end is known once done
	begun       bool
	done        bool
}

// Add queues a reply. Types that have no sound are ignored.
func (s *Speech) Add(reply dialog.Reply) {
	s.session.mu.Lock()
	defer s.session.mu.Unlock()
	switch reply.Type {
	case dialog.ComfortReply:
		s.comfort = reply.Text
		return
	case dialog.AudioReply:
		s.parts = append(s.parts, &part{wav: reply.WAV})
	case dialog.TextReply:
		for i, text := range clause.Split(reply.Text) {
			if i == 0 && !reply.Continues && len(s.parts) > 0 {
				text = " " + text
			}
			s.parts = append(s.parts, &part{text: text, fixed: reply.Fixed, slow: reply.Slow})
		}
	}
	if s.times.Text.IsZero() {
		s.times.Text = time.Now()
	}
	wake.Up(s.more)
}

// Language returns the language that the speech is in.
func (s *Speech) Language() string { return s.language }

// Close says that no more replies will be added.
func (s *Speech) Close() {
	s.session.mu.Lock()
	defer s.session.mu.Unlock()
	s.closed = true
	wake.Up(s.more)
}

// Drop stops synthesis and playback for good.
func (s *Speech) Drop() {
	s.cancel()
	s.session.mu.Lock()
	defer s.session.mu.Unlock()
	if s.session.player.reply == s {
		s.session.player.reply = nil
	}
}

// Heard returns the words that have been played, and when each stage was reached.
func (s *Speech) Heard() (string, SpeechTimes) {
	s.session.mu.Lock()
	defer s.session.mu.Unlock()
	return s.textUpTo(s.played), s.times
}

// recent returns the words that an echo could be repeating, generously: word times are only estimates.
func (s *Speech) recent() string {
	second := 50 * s.session.format.FrameBytes()
	before := s.textUpTo(max(0, s.played-3*second))
	return strings.TrimPrefix(s.textUpTo(s.played+min(second, s.buffered)), before)
}

// textUpTo returns the whole words in the first n bytes of audio.
func (s *Speech) textUpTo(n int) string {
	var text strings.Builder
	for _, p := range s.parts {
		if !p.begun || n <= p.start && p.end > p.start {
			break
		}
		if p.done && n >= p.end {
			text.WriteString(p.text)
			continue
		}
		length := s.session.format.Duration(p.end - p.start)
		if !p.done {
			length = max(length, time.Duration(len(p.text))*characterTime, 1)
		}
		cut := len(p.text) * int(s.session.format.Duration(n-p.start)) / int(length)
		text.WriteString(p.text[:max(0, strings.LastIndexByte(p.text[:min(cut+1, len(p.text))], ' '))])
		break
	}
	return strings.TrimSpace(text.String())
}

// synthesise is the speech's goroutine. It ends when all is synthesised or the speech is dropped.
func (s *Speech) synthesise() {
	for next := 0; ; {
		p, last := s.due(next)
		if last {
			return
		}
		if p == nil {
			select {
			case <-s.more:
				continue
			case <-s.ctx.Done():
				return
			}
		}
		err := s.render(p)
		if s.ctx.Err() != nil {
			return
		}
		if err != nil {
			s.session.fail(s, err)
			return
		}
		s.session.mu.Lock()
		p.done = true
		s.session.mu.Unlock()
		next++
	}
}

// due returns part n if it is time to synthesise it, or says that there is no such part.
func (s *Speech) due(n int) (p *part, last bool) {
	s.session.mu.Lock()
	defer s.session.mu.Unlock()
	if n == len(s.parts) {
		return nil, s.closed
	}
	s.starved = s.ahead()
	if s.starved {
		return nil, false
	}
	p = s.parts[n]
	p.begun, p.start, p.end = true, s.played+s.buffered, s.played+s.buffered
	return p, false
}

func (s *Speech) ahead() bool {
	if s.whole {
		return false
	}
	if s.live {
		return s.session.format.Duration(s.buffered) >= playAhead
	}
	return s.session.format.Duration(s.buffered) >= guessAhead
}

func (s *Speech) render(p *part) error {
	add := func(audio []byte) {
		s.session.mu.Lock()
		defer s.session.mu.Unlock()
		if s.times.Audio.IsZero() {
			s.times.Audio = time.Now()
		}
		s.chunks = append(s.chunks, audio)
		s.buffered += len(audio)
		p.end += len(audio)
	}
	if p.wav != nil {
		pcm, rate, err := media.DecodeWAV(p.wav)
		if err == nil {
			add(s.session.format.FromPCM(pcm, rate))
		}
		return err
	}
	request := tts.Request{Language: s.language, Voices: s.session.agent.Voices(s.language), Format: s.session.format, Fixed: p.fixed}
	if p.slow {
		return saySlowly(s.ctx, s.session.engine.Synthesizer, p.text, request, add)
	}
	return say(s.ctx, s.session.engine.Synthesizer, p.text, request, add)
}

// slowSpeed is the speed of speech for a caller who has asked for it to be slower.
const slowSpeed = 0.8

// saySlowly stretches what a voice says, so that it works with every voice and with cached prompts.
func saySlowly(ctx context.Context, synthesizer tts.Synthesizer, text string, request tts.Request, emit func([]byte)) error {
	format := request.Format
	stretcher := media.NewStretcher(format.Rate(), slowSpeed)
	err := say(ctx, synthesizer, text, request, func(audio []byte) {
		if pcm := stretcher.Stretch(nil, format.Decode(nil, audio)); len(pcm) > 0 {
			emit(format.Encode(nil, pcm))
		}
	})
	if end := stretcher.Flush(nil); len(end) > 0 {
		emit(format.Encode(nil, end))
	}
	return err
}

// say synthesises one clause as a person would read it.
func say(ctx context.Context, synthesizer tts.Synthesizer, text string, request tts.Request, emit func([]byte)) error {
	request.Text = strings.TrimSpace(spoken.Text(text, request.Language))
	if request.Text == "" {
		return nil
	}
	return synthesizer.Synthesize(ctx, request, emit)
}
