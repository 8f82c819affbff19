package media

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"trunkline/dtmf"
)

func TestBridgeCarriesAudioAndKeysBetweenFormats(t *testing.T) {
	for _, codecs := range [][2]Codec{{PCMU, PCMU}, {PCMU, PCMA}, {PCMA, G722}, {Opus, PCMU}} {
		left := newCall(t, codecs[0], func(a, b *Session) { a.EventType, b.EventType = -1, -1 })
		right := newCall(t, codecs[1], nil)
		stop := Bridge(left.b, right.b)
		run := func(ticks int) {
			for range ticks {
				left.run(1)
				right.run(1)
			}
		}
		left.near.say = left.a.Format().FromPCM(sine(700, 8000, 8000, 8000), 8000)
		right.near.say = right.a.Format().FromPCM(sine(1100, 8000, 8000, 8000), 8000)
		run(50)
		for end, hz := range map[*call]float64{left: 1100, right: 700} {
			format := end.a.Format()
			assertPitch(t, format.Decode(nil, end.near.heard[10*format.FrameBytes():]), format.Rate(), hz, 75)
		}
		for _, key := range []byte("550") {
			left.a.Press(key)
			right.a.Press(key)
		}
		run(60)
		stop()
		left.a.Press('9')
		run(20)
		if left.near.keys != "550" || right.near.keys != "550" {
			t.Errorf("%v: keys %q and %q", codecs, left.near.keys, right.near.keys)
		}
	}
}

func TestBridgeTrimsBacklogOnlyInQuiet(t *testing.T) {
	c, out := newBridgeQueue(ULaw, ULaw), make([]byte, 160)
	loud, quiet := &Frame{Data: out, PCM: sine(500, 8000, 160, 5000)}, &Frame{Data: out, PCM: make([]int16, 160)}
	for range 10 {
		c.push(loud, false)
	}
	for _, phase := range []struct {
		frame   *Frame
		waiting int
	}{{loud, 10}, {quiet, 0}} {
		for range 4 * trimPeriod {
			c.push(phase.frame, false)
			if !c.pop(out) {
				t.Fatal("the backlog ran dry")
			}
		}
		if got := len(c.backlog) / 160; got != phase.waiting {
			t.Errorf("%d frames wait, want %d", got, phase.waiting)
		}
	}
}

func TestRecorderLeavesOutPausesAndTones(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "call.wav"))
	must(t, err)
	defer file.Close()
	c := newCall(t, PCMU, nil)
	recorder := NewRecorder(c.b, file)
	recorder.Attach(&c.far)
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan error)
	go func() { done <- recorder.Run(ctx) }()
	play := func(on bool, caller []int16, agentHz float64) {
		recorder.Record(on)
		c.near.say, c.far.say = ULaw.Encode(nil, caller), ULaw.Encode(nil, sine(agentHz, 8000, len(caller), 8000))
		c.run(len(caller) / 160)
	}
	keyed := make([]int16, 8000)
	dtmf.Tone(keyed[2040:2900], '4', 8000, 0)
	play(false, sine(2000, 8000, 8000, 8000), 2000)
	play(true, sine(500, 8000, 8000, 8000), 900)
	play(false, sine(2000, 8000, 8000, 8000), 2000)
	play(true, keyed, 900)
	cancel()
	must(t, <-done)

	data, err := os.ReadFile(file.Name())
	must(t, err)
	if !bytes.HasPrefix(data, wavHeader(2*8000*4, 8000, 2)) || len(data) != wavHeaderBytes+2*8000*4 {
		t.Fatalf("the file has %d bytes", len(data))
	}
	var left, right []int16
	for pair := range slices.Chunk(Linear16k.Decode(nil, data[wavHeaderBytes:]), 2) {
		left, right = append(left, pair[0]), append(right, pair[1])
	}
	assertPitch(t, left[:8000], 8000, 500, 75)
	assertPitch(t, right, 8000, 900, 75)
	if !isZero(left[8000:]) || c.far.keys != "4" {
		t.Errorf("the tone was recorded, or its key is not %q", c.far.keys)
	}
}
