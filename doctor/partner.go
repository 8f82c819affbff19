package doctor

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"trunkline/doctor/conformance"
	"trunkline/media"
	"trunkline/stt"
	"trunkline/tts"
)

// partner speaks to the recognisers under test, and listens to the voices. It uses the first of
// the deployment's own providers that works, and the embedded voice if none of its voices does.
type partner struct {
	doctor
	voice      int // the first entry that has not failed
	recognizer int
	said       map[phrase][]byte
	cost       float64
}

type phrase struct {
	text   string
	format media.Format
}

func (p *partner) speak(ctx context.Context, format media.Format, text string) (audio []byte, err error) {
	if audio, ok := p.said[phrase{text, format}]; ok {
		return audio, nil
	}
	voices := append(slices.Clip(p.Config.TTS), tts.Config{Provider: embedded})
	for ; p.voice < len(voices); p.voice++ {
		audio, err = p.speakWith(ctx, voices[p.voice], tts.Request{Text: text, Language: "en-US", Format: format})
		if err == nil {
			p.said[phrase{text, format}] = audio
			return audio, nil
		}
	}
	return nil, fmt.Errorf("no voice can say %q to it", text)
}

// speakWith puts a little silence before the speech, as a call has. The chain leaves a pause after it.
func (p *partner) speakWith(ctx context.Context, c tts.Config, request tts.Request) ([]byte, error) {
	chain, closeVoice, err := p.openVoice(ctx, c)
	if err != nil {
		return nil, err
	}
	defer closeVoice()
	speech, err := conformance.Say(ctx, chain, request, func() {})
	if err != nil {
		return nil, err
	}
	p.cost += speakingCost(c, len(request.Text))
	return afterSilence(request.Format, speech.Audio), nil
}

func afterSilence(format media.Format, audio []byte) []byte {
	silence := make([]byte, 10*format.FrameBytes())
	format.Silence(silence)
	return slices.Concat(silence, audio)
}

// hear passes audio in which most of the words can be made out, since the listener may be the one that errs.
func (p *partner) hear(ctx context.Context, format media.Format, audio []byte, text string) error {
	for ; p.recognizer < len(p.Config.STT); p.recognizer++ {
		c := p.Config.STT[p.recognizer]
		heard, err := p.hearWith(ctx, c, format, afterSilence(format, audio))
		if err != nil {
			continue
		}
		words, found := strings.Fields(text), strings.Fields(conformance.Plain(heard))
		missed := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return slices.Contains(found, word) })
		if 3*len(missed) > len(words) {
			return fmt.Errorf("%s heard %q for %q", entryName("stt", p.recognizer, c.Provider), heard, text)
		}
		return nil
	}
	return warn("it speaks, but no recogniser could listen to it")
}

func (p *partner) hearWith(ctx context.Context, c stt.Config, format media.Format, audio []byte) (string, error) {
	chain, closeRecognizer, err := p.openRecognizer(ctx, c)
	if err != nil {
		return "", err
	}
	defer closeRecognizer()
	heard, err := chain.Transcribe(ctx, audio, stt.Options{Format: format, Language: "en-US"}, stt.Expect{})
	if err == nil {
		p.cost += hearingCost(c, format.Duration(len(audio)))
	}
	return heard, err
}
