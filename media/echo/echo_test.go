package echo

import (
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"trunkline/media"
	"trunkline/media/linesim"
)

const gate = -50

// prompt returns a recording from Debian's asterisk-core-sounds-en-wav, in a format and at a level.
func prompt(t testing.TB, name string, format media.Format, level float64) []int16 {
	t.Helper()
	data, err := os.ReadFile("/usr/share/asterisk/sounds/en_US_f_Allison/" + name + ".wav")
	if err != nil {
		t.Fatal(err)
	}
	pcm, rate, err := media.DecodeWAV(data)
	if err != nil {
		t.Fatal(err)
	}
	return format.Decode(nil, format.FromPCM(linesim.AtLevel(pcm, rate, level), rate))
}

// exchange is the two directions of a line, a frame each, and the caller's own part of what is heard.
type exchange struct {
	sent        []byte
	heard, said []int16
}

// conversation has the agent speak for eight seconds. The caller speaks over it from frame callerFrom on.
func conversation(t testing.TB, format media.Format, echo linesim.Echo, callerFrom int) []exchange {
	agent, caller := prompt(t, "demo-congrats", format, -20), prompt(t, "vm-intro", format, -26)
	line, size, random := linesim.New(format.Rate()), format.FrameSamples(), rand.New(rand.NewPCG(1, 1))
	line.SetEcho(echo)
	frames := make([]exchange, 400)
	for n := range frames {
		said, heard := make([]int16, size), make([]int16, size)
		if n >= callerFrom {
			copy(said, caller[(n-callerFrom)*size:])
		}
		for i := range heard {
			heard[i] = said[i] + int16(10*random.NormFloat64())
		}
		line.Mix(heard)
		line.Hear(agent[n*size:][:size])
		frames[n] = exchange{format.Encode(nil, agent[n*size:][:size]), format.Decode(nil, format.Encode(nil, heard)), said}
	}
	return frames
}

func (e exchange) step(c *Canceller) Result {
	r := c.Hear(e.heard, gate, gate)
	c.Sent(e.sent, true)
	return r
}

func TestEchoIsSubtractedFromUnderTheCaller(t *testing.T) {
	for _, format := range []media.Format{media.ULaw, media.ALaw, media.Linear16k} {
		for _, delay := range []time.Duration{0, 333 * time.Millisecond, 1200 * time.Millisecond} {
			c := New(format)
			var before, after []int16
			for n, e := range conversation(t, format, linesim.Echo{Loss: 10, Delay: delay}, 250) {
				r := e.step(c)
				if c.NeedsFilter() {
					c.Use(NewFilter(format))
				}
				if n < 250 && r.Verdict == Far && r.Level > gate {
					t.Errorf("format %d, %v late: frame %d passed at %.0f dBFS", format, delay, n, r.Level)
				}
				for i := 0; n >= 250 && i < len(e.said); i++ {
					before, after = append(before, e.heard[i]-e.said[i]), append(after, r.PCM[i]-e.said[i])
				}
			}
			if removed := media.Level(before) - media.Level(after); removed < 15 {
				t.Errorf("format %d, %v late: only %.1f dB of the echo was removed", format, delay, removed)
			}
		}
	}
}

func TestACleanLineIsLeftAlone(t *testing.T) {
	c := New(media.ULaw)
	for n, e := range conversation(t, media.ULaw, linesim.Echo{}, 150) {
		if r := e.step(c); r.Changed || r.Verdict == Echo || c.NeedsFilter() {
			t.Fatalf("frame %d was taken for echo", n)
		}
	}
}

func TestCancellingDoesNotAllocate(t *testing.T) {
	frames := conversation(t, media.ULaw, linesim.Echo{Loss: 10, Delay: time.Second}, 250)
	c := New(media.ULaw)
	c.Use(NewFilter(media.ULaw))
	allocations := testing.AllocsPerRun(4, func() { // the mean is rounded down, which hides a stray allocation of the runtime's
		for _, e := range frames {
			e.step(c)
		}
	})
	if allocations > 0 || !c.found {
		t.Errorf("%v allocations, echo found: %v", allocations, c.found)
	}
}

// BenchmarkFrame gives the cost of a frame while the agent speaks.
func BenchmarkFrame(b *testing.B) {
	for name, frames := range map[string][]exchange{
		"clean":             conversation(b, media.ULaw, linesim.Echo{}, 400),
		"clean, both speak": conversation(b, media.ULaw, linesim.Echo{}, 200)[200:],
		"echo":              conversation(b, media.ULaw, linesim.Echo{Loss: 10, Delay: 300 * time.Millisecond}, 400),
	} {
		b.Run(name, func(b *testing.B) {
			c, n := New(media.ULaw), 0
			c.Use(NewFilter(media.ULaw))
			for b.Loop() {
				frames[n%len(frames)].step(c)
				n++
			}
		})
	}
}
