package tts_test

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"trunkline/internal/sim"
	"trunkline/media"
	"trunkline/tts"
)

// oneWord is a voice that says its own word for any text, and takes a second over the text "late".
type oneWord struct {
	word string
	slow bool
}

func (v oneWord) Synthesize(ctx context.Context, request tts.Request, emit func(tts.Chunk)) error {
	if v.slow && request.Text == "late" {
		select {
		case <-time.After(time.Second):
		case <-ctx.Done(): // its sound comes all the same, as one that was on its way does
		}
	}
	emit(tts.Chunk{Audio: sim.Speak(request.Format, v.word)})
	return nil
}

func TestAHedgeChangesTheVoiceOnlyForAWaitingCallerAndForTheWholeReply(t *testing.T) {
	for name, test := range map[string]struct {
		clauses string
		inHand  time.Duration
		fixed   bool
		want    string
	}{
		"the first clause is late":  {"late soon soon", 0, false, "no no no"},
		"there is plenty to play":   {"soon late soon", 3 * time.Second, false, "yes yes yes"},
		"the audio is running out":  {"soon late soon", time.Second, false, "yes no no"},
		"a prompt is for the cache": {"late", 0, true, "yes"},
	} {
		synctest.Test(t, func(t *testing.T) {
			chain := tts.NewChain(quiet, tts.Provider{Synthesizer: oneWord{"yes", true}}, tts.Provider{Synthesizer: oneWord{"no", false}})
			reply := &tts.Reply{InHand: test.inHand}
			var audio []byte
			for text := range strings.FieldsSeq(test.clauses) {
				audio = append(audio, say(t, chain, tts.Request{Text: text, Reply: reply, Fixed: test.fixed})...)
			}
			audio = append(audio, say(t, chain, tts.Request{Text: "soon", Reply: new(tts.Reply)})...)
			if heard := sim.Hear(media.ULaw, audio); heard != test.want+" yes" {
				t.Errorf("%s: heard %q in this reply and the next", name, heard)
			}
		})
	}
}

func TestAVoiceThatLacksTheLanguageIsNeitherAskedNorHedgedWith(t *testing.T) {
	only := func(has string) func(map[string]string, string) bool {
		return func(_ map[string]string, language string) bool { return language == has }
	}
	synctest.Test(t, func(t *testing.T) {
		chain := tts.NewChain(quiet,
			tts.Provider{Name: "a", Synthesizer: oneWord{"no", false}, Speaks: only("en")},
			tts.Provider{Name: "b", Synthesizer: oneWord{"yes", true}, Speaks: only("pl")},
			tts.Provider{Name: "c", Synthesizer: oneWord{"no", false}, Speaks: only("en")})
		for _, request := range []tts.Request{{Text: "soon"}, {Text: "late"}, {Text: "soon", Fixed: true}} {
			request.Language = "pl"
			if heard := sim.Hear(media.ULaw, say(t, chain, request)); heard != "yes" {
				t.Errorf("%+v was said by the voice that says %q", request, heard)
			}
		}
	})
}
