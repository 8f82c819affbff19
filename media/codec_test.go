package media

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/thesyncim/gopus"
)

// voiced returns seconds of wide-band sound that, like speech, never repeats: harmonics of a gliding pitch, with breath.
func voiced(seconds int, seed uint64) []int16 {
	random, pcm, phase := rand.New(rand.NewPCG(seed, 1)), make([]int16, seconds*16000), 0.0
	for i := range pcm {
		at := float64(i)/16000 + float64(seed)
		phase += 2 * math.Pi * (150 + 40*math.Sin(5*at)) / 16000
		sum := random.NormFloat64() / 100
		for harmonic := 1.0; harmonic < 12; harmonic++ {
			sum += math.Sin(harmonic*phase) / harmonic
		}
		pcm[i] = int16(3000 * (1.2 + math.Sin(13*at)) * sum)
	}
	return pcm
}

func wideTranscoder(t testing.TB, codec Codec, shared *opusShared) *transcoder {
	coder, err := newTranscoder(codec, Linear16k, shared)
	must(t, err)
	return coder
}

// carry returns what the far end hears of pcm. Each frame for which recited is true is sent as part of a prompt.
func carry(coder *transcoder, pcm []int16, inPrompt func(frame int) bool) (heard []int16) {
	for i, frame := range slices.Collect(slices.Chunk(Linear16k.Encode(nil, pcm), Linear16k.FrameBytes())) {
		heard = Linear16k.Decode(heard, coder.decode(coder.encode(nil, frame, inPrompt(i))))
	}
	return heard
}

func never(int) bool  { return false }
func always(int) bool { return true }

const opusDelay = 40 // samples

func TestSilenceIsCheapAndSpeechAfterItIsWhole(t *testing.T) {
	for codec, delay := range map[Codec]int{G722: g722Delay, Opus: opusDelay} {
		coder, speech := wideTranscoder(t, codec, newOpusShared()), voiced(1, 1)
		first := snr(carry(coder, speech, never)[delay:], speech[:15000])
		if quiet := carry(coder, make([]int16, 16000), never)[960:]; max(slices.Max(quiet), -slices.Min(quiet)) > 40 {
			t.Errorf("%s: silence is heard as %d to %d", codec, slices.Min(quiet), slices.Max(quiet))
		}
		if g, ok := coder.coder.(*g722); ok && (!g.resting || g.encoder != g.decoder) {
			t.Errorf("the ends are not at the same rest: %v and %v", g.encoder, g.decoder)
		}
		if o, ok := coder.coder.(*opus); ok && o.encoder != nil {
			t.Error("a silent line holds an encoder")
		}
		if again := snr(carry(coder, speech, never)[delay:], speech[:15000]); first < 18 || again < first-1 {
			t.Errorf("%s: %.1f dB above its error at first, and %.1f after silence", codec, first, again)
		}
	}
}

func TestOpusPromptsAreEncodedOnceAndJoinOtherSpeech(t *testing.T) {
	shared, prompt := newOpusShared(), voiced(1, 1)
	carry(wideTranscoder(t, Opus, shared), voiced(1, 2), never)
	if shared.packets.Len() != 0 {
		t.Error("speech that is no prompt was kept")
	}
	want := carry(wideTranscoder(t, Opus, shared), prompt, always)
	second := wideTranscoder(t, Opus, shared)
	if got := carry(second, prompt, always); !slices.Equal(got, want) || second.coder.(*opus).encoder != nil {
		t.Error("the second call did not get the first one's packets")
	}
	mixed := carry(wideTranscoder(t, Opus, shared), prompt, func(frame int) bool { return frame%3 > 0 })
	if got, whole := snr(mixed[opusDelay:], prompt[:15000]), snr(want[opusDelay:], prompt[:15000]); got < whole-1 {
		t.Errorf("%.1f dB above its error with seams, and %.1f without", got, whole)
	}
}

func TestABorrowedOpusEncoderPlaysNothingOfItsLastCall(t *testing.T) {
	shared, faint := newOpusShared(), sine(300, 16000, 3200, 100)
	carry(wideTranscoder(t, Opus, shared), append(voiced(1, 2), make([]int16, 640)...), never)
	if got := carry(wideTranscoder(t, Opus, shared), faint, never); decibels(got[:320]) > decibels(faint)+3 {
		t.Errorf("the first frame is at %.0f dB, not %.0f", decibels(got[:320]), decibels(faint))
	}
}

// BenchmarkCodec codes one frame.
func BenchmarkCodec(b *testing.B) {
	speech := slices.Collect(slices.Chunk(Linear16k.Encode(nil, voiced(10, 1)), Linear16k.FrameBytes()))
	for _, codec := range []Codec{G722, Opus} {
		coder, room, silence := wideTranscoder(b, codec, newOpusShared()), make([]byte, 0, maxDatagram), make([]byte, Linear16k.FrameBytes())
		var packets [][]byte
		for _, frame := range speech {
			packets = append(packets, coder.encode(nil, frame, true))
		}
		run := func(name string, code func(frame int)) {
			b.Run(string(codec)+"/"+name, func(b *testing.B) {
				b.ReportAllocs()
				for i := 0; b.Loop(); i++ {
					code(i % len(speech))
				}
			})
		}
		run("speech", func(i int) { coder.encode(room, speech[i], false) })
		run("prompt", func(i int) { coder.encode(room, speech[i], true) })
		run("silence", func(int) { coder.encode(room, silence, false) })
		run("decode", func(i int) { coder.decode(packets[i]) })
	}
}

func TestTheQuietPausesOfSILKAreNotDecodedAndItsSpeechIsWhole(t *testing.T) {
	said, random := slices.Concat(voiced(1, 1), make([]int16, 32000), voiced(1, 2)), rand.New(rand.NewPCG(1, 1))
	for i := range said {
		said[i] += int16(20 * random.NormFloat64())
	}
	encoder, err := gopus.NewEncoder(gopus.EncoderConfig{SampleRate: 16000, Channels: 1, Application: gopus.ApplicationVoIP})
	must(t, err)
	must(t, encoder.SetBitrate(20000))
	sparing, whole := wideTranscoder(t, Opus, newOpusShared()).coder.(*opus), wideTranscoder(t, Opus, newOpusShared()).coder.(*opus)
	var got, want []int16
	repeated, packet := 0, make([]byte, maxDatagram)
	for frame := range slices.Chunk(said, 320) {
		n, err := encoder.EncodeInt16(frame, packet)
		must(t, err)
		got, want = sparing.Decode(got, packet[:n]), whole.decode(want, packet[:n], whole.samples, false)
		if len(got) >= 640 && slices.Equal(got[len(got)-640:][:320], got[len(got)-320:]) {
			repeated++
		}
	}
	pause, after := decibels(got[24000:47000])-decibels(want[24000:47000]), snr(got[48000:], want[48000:])
	if repeated < 75 || math.Abs(pause) > 3 || after < 30 {
		t.Errorf("%d of the pause's 100 frames were repeated, its level moved by %.1f dB, and the speech after it is %.0f dB above its error", repeated, pause, after)
	}
}

// foresight is a Forecaster of some audio, which may be wrong.
type foresight struct {
	Handler
	next []byte
}

func (f foresight) Upcoming(out []byte) int { return copy(out, f.next) }

func TestOpusEncodesAheadWhatItWouldHaveEncodedInTurn(t *testing.T) {
	speech, other := voiced(1, 1), Linear16k.Encode(nil, voiced(1, 2))
	want := snr(carry(wideTranscoder(t, Opus, newOpusShared()), speech, never)[opusDelay:], speech[:15000])
	for _, truthful := range []bool{true, false} {
		coder, work, held := wideTranscoder(t, Opus, newOpusShared()), newWorkspace(), 0
		o := coder.coder.(*opus)
		var heard []int16
		for rest := Linear16k.Encode(nil, speech); len(rest) > 0; rest = rest[640:] {
			forecast := foresight{next: other}
			if truthful {
				forecast.next = rest[640:]
			}
			o.encodeAhead(rest[:640], forecast, work)
			heard = Linear16k.Decode(heard, coder.decode(coder.encode(nil, rest[:640], false)))
			if o.encoder != nil {
				held++
			}
		}
		if got := snr(heard[opusDelay:], speech[:15000]); got < want-1 || truthful != (held == 0) || truthful == o.misled {
			t.Errorf("with a forecast that is %v: %.1f dB above its error and not %.1f, and an encoder held for %d frames", truthful, got, want, held)
		}
	}
}
