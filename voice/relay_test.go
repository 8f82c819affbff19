package voice

import (
	"bytes"
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"trunkline/dialog"
	"trunkline/dtmf"
	"trunkline/media"
	"trunkline/tts"
)

// relayed plays a model's two sentences, which last a second each, for a time.
func relayed(s *Session, played time.Duration) (*Speech, *Relay) {
	speech := s.NewSpeech("en-US")
	relay := speech.Relay()
	relay.Write(bytes.Repeat([]byte{0x55}, 8000))
	relay.Write(bytes.Repeat([]byte{0x56}, 8000))
	speech.Add(dialog.Reply{Type: dialog.TextReply, Text: "We open at nine today.", Voiced: true})
	speech.Add(dialog.Reply{Type: dialog.TextReply, Text: " Will you come to see?", Voiced: true, Continues: true})
	relay.End()
	s.Play(speech)
	synctest.Wait()
	for range played / media.FrameTime {
		s.Speak(make([]byte, 160))
	}
	return speech, relay
}

func TestARelayPlaysUnchangedAndKnowsItsPlace(t *testing.T) {
	withSessions(t, func(t *testing.T, open func() (*Session, providers)) {
		s, _ := open()
		defer s.Close()
		speech, relay := relayed(s, 700*time.Millisecond)
		heard, _ := speech.Heard()
		played, words, cut := relay.Cut()
		if heard != "We open at" || words != heard || played != 700*time.Millisecond || !cut {
			t.Errorf("%q has been heard, and the cut is %q after %v", heard, words, played)
		}
		if clause := s.speaking().Clause; clause != " We open at nine today." {
			t.Errorf("the clause is %q", clause)
		}
		out := make([]byte, 160)
		if s.Speak(out); !bytes.Equal(out, bytes.Repeat([]byte{0x55}, 160)) {
			t.Errorf("it plays %x", out)
		}
	})
}

func TestWhatIsUnheardOfAWithdrawnRelayIsSynthesised(t *testing.T) {
	withSessions(t, func(t *testing.T, open func() (*Session, providers)) {
		s, _ := open()
		defer s.Close()
		speech, relay := relayed(s, 1400*time.Millisecond)
		relay.Withdraw()
		speech.Close()
		if heard, _ := speech.Heard(); heard != "We open at nine today." {
			t.Errorf("%q has been heard", heard)
		}
		synctest.Wait()
		var rest []byte
		for out := make([]byte, 160); s.Speak(out); {
			rest = append(rest, out...)
		}
		heard, _ := speech.Heard()
		if heard != "We open at nine today. Will you come to see?" || !bytes.HasPrefix(rest, Sorry.Audio(media.ULaw)) {
			t.Errorf("%q has been heard, ending in %x", heard, rest[:min(len(rest), 20)])
		}
	})
}

func TestNoPartOfAKeypadToneReachesTheRecogniser(t *testing.T) {
	for offset := range 160 {
		pcm := make([]int16, 20*160)
		dtmf.Tone(pcm[5*160+offset:][:570], '7', 8000, 0)
		r, keypad := newRing(media.ULaw), dtmf.NewKeypad(8000)
		var fed []byte
		for at := 0; at < len(pcm); at += 160 {
			frame := frameOf(pcm[at:][:160])
			frame.Tone = keypad.Hear(frame.PCM)
			r.add(frame)
			r.want()
			fed = append(fed, r.take(true)...)
		}
		if len(fed) != 19*160 || len(bytes.Trim(fed, "\xff")) > 0 {
			t.Fatalf("of a tone %d samples into a frame, the recogniser gets %d bytes of sound in %d", offset, len(bytes.Trim(fed, "\xff")), len(fed))
		}
	}
}

// script keeps the texts that it is asked to say.
type script []string

func (s *script) Synthesize(_ context.Context, request tts.Request, _ func(tts.Chunk)) error {
	*s = append(*s, request.Text)
	return nil
}

func TestASecureValueIsReadOnlyByTheDeploymentsOwnVoice(t *testing.T) {
	withSessions(t, func(t *testing.T, open func() (*Session, providers)) {
		s, _ := open()
		defer s.Close()
		var own, model script
		s.engine.Synthesizer = &own
		s.engine = s.engine.With(nil, &model)
		speech := s.NewSpeech("en-US")
		speech.Add(dialog.Reply{Type: dialog.TextReply, Text: "Your word is tulip.", Stored: "Your word is [secure]."})
		speech.Add(dialog.Reply{Type: dialog.TextReply, Text: "Is that right?"})
		synctest.Wait()
		if !slices.Equal(own, script{"Your word is tulip."}) || !slices.Equal(model, script{"Is that right?"}) {
			t.Errorf("the deployment's voice says %q, and the model's %q", own, model)
		}
	})
}
