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
	"trunkline/tts/pronounce"
)

const (
	// Synthesis runs this far ahead of playback: little for a guess, which may be
	// thrown away, and for a turn enough to fail over to another provider unheard.
	guessAhead, playAhead = time.Second, 3 * time.Second
	// startAfter is the audio in hand before a clause that is still arriving starts to play.
	startAfter = 60 * time.Millisecond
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
	clauses  tts.Reply     // used by that goroutine alone

	parts   []*part
	relay   *Relay // the one whose words the replies that are Voiced give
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
	relay       *Relay
	fixed, slow bool
	secret      bool // its text holds a secure value
	start, end  int  // bytes into the speech; end is known once done
	begun       bool
	done        bool
	follows     string // the part before, if that was still playing when this one was begun
	progress
}

// Add queues a reply. Types that have no sound are ignored.
func (s *Speech) Add(reply dialog.Reply) {
	s.session.mu.Lock()
	defer s.session.mu.Unlock()
	if reply.Voiced && s.relay != nil {
		s.relay.addWords(reply.Text)
		return
	}
	switch reply.Type {
	case dialog.ComfortReply:
		s.comfort = reply.Text
		return
	case dialog.AudioReply:
		s.parts = append(s.parts, &part{wav: reply.WAV})
	case dialog.TextReply:
		for i, text := range (clause.Splitter{Catalog: s.session.agent.Catalog()}).Split(reply.Text) {
			if i == 0 && !reply.Continues && len(s.parts) > 0 {
				text = " " + text
			}
			s.parts = append(s.parts, &part{text: text, fixed: reply.Fixed, slow: reply.Slow, secret: reply.Stored != ""})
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

// recent returns the words that an echo could be repeating, generously: word times may be estimates.
func (s *Speech) recent() string {
	second := 50 * s.session.format.FrameBytes()
	before := s.textUpTo(max(0, s.played-3*second))
	return strings.TrimPrefix(s.textUpTo(s.played+min(second, s.buffered)), before)
}

// text returns all the words that have been added, other than a relay's.
func (s *Speech) text() string {
	var text strings.Builder
	for _, p := range s.parts {
		text.WriteString(p.text)
	}
	return text.String()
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
		if p.relay != nil {
			text.WriteString(p.relay.heard(n))
		} else {
			text.WriteString(p.heard(s.session.format, n))
		}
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
		p.finish()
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
	s.clauses.InHand = s.session.format.Duration(s.buffered)
	if s.buffered > 0 {
		p.follows = s.parts[n-1].text
	}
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

// addAudio queues more of the part in progress. The lock is held.
func (s *Speech) addAudio(p *part, audio []byte) {
	if len(audio) == 0 {
		return
	}
	if s.times.Audio.IsZero() {
		s.times.Audio = time.Now()
	}
	s.chunks = append(s.chunks, audio)
	s.buffered += len(audio)
	p.end += len(audio)
}

func (s *Speech) render(p *part) error {
	if p.relay != nil {
		p.relay.wait()
		return nil
	}
	add := func(piece *pronounce.Piece, chunk tts.Chunk) {
		s.session.mu.Lock()
		defer s.session.mu.Unlock()
		p.note(piece, chunk, p.end)
		s.addAudio(p, chunk.Audio)
	}
	if p.wav != nil {
		pcm, rate, err := media.DecodeWAV(p.wav)
		if err == nil {
			add(nil, tts.Chunk{Audio: s.session.format.FromPCM(pcm, rate)})
		}
		return err
	}
	request := Request{Agent: s.session.agent, Language: s.language, Format: s.session.format, Fixed: p.fixed, Charge: s.session.Charge}
	engine := s.session.engine
	if p.secret { // a speech-to-speech model may not even read it out
		engine = engine.shared()
	}
	speaker := engine.speaker(request)
	speaker.request.Reply = &s.clauses
	if p.slow {
		speaker.speed = slowSpeed
	}
	p.clause = speaker.rules.Read(p.text) // nothing else reads it before the first chunk
	return speaker.say(s.ctx, p.follows, p.clause, add)
}
