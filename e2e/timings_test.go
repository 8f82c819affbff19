package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"trunkline/internal/sim"
	"trunkline/media"
	"trunkline/store"
)

// A simulated voice takes as long over each word, so an estimate by their letters would be far out.
const announcer = `
id: announcer
welcome: Congratulations international Aquaphone representatives we do do do do do do do do do do do do do do do do do do do do do.
speaking: {rate: 0.9, pronounce: {Aquaphone: water}}
responses: {fallback: "Thank you ${context.name}"} # with a variable it is not cached, so the call pays for it
intents:
  bill: {utterances: [pay my bill, settle the invoice], response: Thank you.}
`

func TestAnInterruptedReplyIsStoredAsFarAsItWasPlayed(t *testing.T) {
	t.Parallel()
	const words = "/usr/share/asterisk/sounds/en_US_f_Allison/tt-weasels.wav"
	voices := map[string]func(testing.TB, sim.VoiceRules) *sim.TimedVoice{"azure": sim.NewAzureVoice, "cartesia": sim.NewCartesia, "elevenlabs": sim.NewElevenLabs}
	for provider, simulate := range voices {
		t.Run(provider, func(t *testing.T) {
			t.Parallel()
			voice := fmt.Sprintf("{provider: %s, url: %q, api_key: %s, timeout: 1m, price: 30}", provider, simulate(t, sim.VoiceRules{}).URL, sim.Key)
			s := serve(t, "agents: [announcer.yaml]\ntts: ["+voice+"]", "announcer.yaml", announcer)
			recording := filepath.Join(t.TempDir(), "call.wav")
			var (
				record     store.Conversation
				transcript string
				played     []byte
			)
			untilIntact(t, func() bool {
				run(t, "", "call", s.uri("announcer"), "--record", recording, "--interrupt", words)
				record, transcript = s.ended()
				played = agentsFirstSound(recording)
				return evenlySpaced(played)
			})
			cost := 0.0
			for _, turn := range must(s.db.Records.Turns(t.Context(), record.ID)) {
				cost += turn.Cost
			}
			if characters := cost / 30e-6; characters < 8.5 || characters > 200 {
				t.Errorf("the call cost %v", cost)
			}

			welcome, _, _ := strings.Cut(transcript, "\n")
			said, interrupted := strings.CutSuffix(welcome[strings.Index(welcome, "> ")+2:], " (interrupted)")
			// A word's end may be a frame either way, for the fade at the interruption and the change of rate.
			wordsIn := func(length time.Duration) int { return int((length*9/10 + sim.GapTime) / (sim.WordTime + sim.GapTime)) }
			length, stored := media.ULaw.Duration(len(played)), len(strings.Fields(said))
			t.Logf("%v was played, and %q is stored", length, said)
			if !interrupted || stored < wordsIn(length-media.FrameTime) || stored > wordsIn(length+media.FrameTime) {
				t.Errorf("%d words were played, and the transcript is:\n%s", wordsIn(length), transcript)
			}
			if heard := sim.Hear(media.ULaw, played); !strings.HasPrefix(heard, "other other water") || !strings.Contains(said, "Aquaphone") {
				t.Errorf("the caller heard %q of %q", heard, said)
			}
		})
	}
}

// agentsFirstSound returns the agent's side of the test caller's recording, from its first sound to its first long silence.
func agentsFirstSound(recording string) []byte {
	const header, longSilence = 44, 12_000 // bytes, and samples
	var sound []int16
	end := 0
	for pair := range slices.Chunk(media.Linear16k.Decode(nil, must(os.ReadFile(recording))[header:]), 2) {
		loud := isTone(pair[1])
		if loud || end > 0 {
			sound = append(sound, pair[1])
		}
		if loud {
			end = len(sound)
		} else if len(sound)-end > longSilence {
			break
		}
	}
	return media.ULaw.Encode(nil, sound[:end])
}

func isTone(sample int16) bool { return sample > sim.Level/4 || sample < -sim.Level/4 }

// evenlySpaced reports whether each of the announcer's words follows the last on time, so that the audio has no gap.
func evenlySpaced(played []byte) bool {
	const (
		period    = (sim.WordTime + sim.GapTime) * 10 / 9
		tolerance = media.FrameTime * 3 / 4 // the change of rate moves a word by half a frame, and a gap is a whole one
	)
	var lastWord, lastTone time.Duration
	for i, sample := range media.ULaw.Decode(nil, played) {
		if !isTone(sample) {
			continue
		}
		now := media.ULaw.Duration(i)
		if now-lastTone > media.FrameTime {
			if (now - lastWord - period).Abs() > tolerance {
				return false
			}
			lastWord = now
		}
		lastTone = now
	}
	return true
}
