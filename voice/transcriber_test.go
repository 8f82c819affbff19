package voice

import (
	"context"
	"log/slog"
	"os/exec"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"trunkline/media"
	"trunkline/media/vad"
	"trunkline/media/vad/vadtest"
	"trunkline/stt"
)

// overhearing is a line, the handler at its near end, and a recogniser whose words are each remark's place in remarks.
type overhearing struct {
	media.Line
	handler media.Handler
	delay   time.Duration

	mu      sync.Mutex
	remarks [][]byte
}

func (o *overhearing) Format() media.Format         { return media.ULaw }
func (o *overhearing) Attach(handler media.Handler) { o.handler = handler }
func (o *overhearing) Hear(*media.Frame)            {}
func (o *overhearing) Key(byte)                     {}
func (o *overhearing) Speak([]byte) bool            { return false }

func (o *overhearing) Transcribe(_ context.Context, audio []byte, _ stt.Options, _ stt.Expect) (string, error) {
	time.Sleep(o.delay)
	o.mu.Lock()
	defer o.mu.Unlock()
	o.remarks = append(o.remarks, audio)
	return strconv.Itoa(len(o.remarks)), nil
}

// play passes audio through a Transcriber, and returns what it wrote. Frames that hold keyLevel are flagged as a key's tone.
func (o *overhearing) play(t *testing.T, pcm []int16) (written []string) {
	vadtest.InVirtualTime(t, func(t *testing.T, detector *vad.Detector) {
		engine := &Engine{Detector: detector, Recognizer: stt.NewChain(slog.New(slog.DiscardHandler), stt.Provider{Name: "test", Recognizer: stt.Batch(o, time.Second)})}
		transcriber := engine.NewTranscriber(o)
		var running sync.WaitGroup
		running.Go(func() {
			transcriber.Run(t.Context(), stt.Options{Language: "en-US"}, func(words string, _ error) { written = append(written, words) })
		})
		transcriber.Attach(o)
		for frame := range slices.Chunk(pcm[:len(pcm)/160*160], 160) {
			o.handler.Hear(&media.Frame{PCM: frame, Data: media.ULaw.Encode(nil, frame), Tone: slices.Contains(frame, keyLevel)})
			o.handler.Speak(make([]byte, 160))
			time.Sleep(media.FrameTime)
		}
		transcriber.Attach(nil)
		transcriber.Close()
		running.Wait()
	})
	return written
}

const keyLevel = 32000

func TestRemarksWaitForASlowRecogniserAndHoldNoKey(t *testing.T) {
	wav, err := exec.Command("espeak-ng", "--stdout", "-a", "40", "a narrow lane in early morning").Output()
	if err != nil {
		t.Fatal(err)
	}
	pcm, rate, err := media.DecodeWAV(wav)
	if err != nil {
		t.Fatal(err)
	}
	speech, pause := media.ULaw.Decode(nil, media.ULaw.FromPCM(pcm, rate))[:8000], make([]int16, 8000)
	key := slices.Repeat([]int16{keyLevel, -keyLevel}, 400)
	o := &overhearing{delay: 2200 * time.Millisecond}
	if got := o.play(t, slices.Concat(pause, speech, pause, speech, key, speech, pause, speech, pause, speech)); !slices.Equal(got, []string{"1", "2", "3", "4"}) {
		t.Errorf("wrote %q", got)
	}
	for n, audio := range o.remarks {
		if len(audio) < len(speech) || slices.Max(media.ULaw.Decode(nil, audio)) > keyLevel-2000 {
			t.Errorf("remark %d is cut short, or holds the key", n+1)
		}
	}
}
