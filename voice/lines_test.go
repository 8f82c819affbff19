package voice

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"trunkline/internal/dataset"
	"trunkline/internal/models/modelstest"
	"trunkline/media"
	"trunkline/media/linesim"
	"trunkline/media/vad"
	"trunkline/media/vad/vadtest"
	"trunkline/stt"
	"trunkline/stt/moonshine"
	"trunkline/voice/turn"
)

// cast is the recordings of some simulated calls.
type cast struct {
	agents, callers, interruptions, talks [][]int16
	babble                                []int16
}

func nth(recordings [][]int16, n int) []int16 { return recordings[n%len(recordings)] }

// prompts returns recordings from Debian's asterisk-core-sounds-en-wav.
func prompts(t testing.TB, names ...string) (all [][]int16) {
	for _, name := range names {
		all = append(all, recording(t, "/usr/share/asterisk/sounds/en_US_f_Allison/"+name+".wav"))
	}
	return all
}

func ownVoice() [][]int16 {
	return [][]int16{trimmed(media.ULaw.Decode(nil, Sorry.Audio(media.ULaw))), trimmed(media.ULaw.Decode(nil, CallLater.Audio(media.ULaw)))}
}

// smallCast needs no data sets.
func smallCast(t testing.TB) cast {
	c := cast{
		agents: prompts(t, "vm-intro", "agent-user", "agent-alreadyon"), talks: prompts(t, "demo-congrats"),
		callers: [][]int16{ownVoice()[1], prompts(t, "vm-goodbye")[0], ownVoice()[0][:12000]}, interruptions: ownVoice(), babble: make([]int16, 40000),
	}
	for i := range 6 * len(c.babble) {
		c.babble[i%len(c.babble)] += c.talks[0][i%len(c.talks[0])] / 6
	}
	return c
}

// dataCast takes every second recording of the public sets. The settings were chosen with half 0.
func dataCast(t testing.TB, half int) cast {
	read := func(set string) (all [][]int16) {
		paths, _ := filepath.Glob(filepath.Join(dataset.Dir(t, set), "*.wav"))
		for i := half; i < len(paths); i += 2 {
			all = append(all, recording(t, paths[i]))
		}
		return all
	}
	c := cast{callers: read("callers/turns"), interruptions: read("callers/interruptions"), talks: read("vad-ami/audio")}
	c.babble = recording(t, filepath.Join(dataset.Dir(t, "noise"), "audio", "babble-dev.wav"))
	c.talks = append(c.talks, read("calls-harper-valley/calls")...)
	c.talks = append(c.talks, slices.Concat(read("requests-coffee/audio")[:12]...), slices.Concat(read("digit-strings-an4/audio")[:12]...))
	names := [][]string{
		{"vm-intro", "agent-user", "agent-alreadyon", "conf-getconfno", "vm-newpassword"},
		{"agent-incorrect", "vm-rec-temp", "dir-intro-fn", "queue-periodic-announce", "vm-tempgreeting2"},
	}
	for _, prompt := range append(prompts(t, names[half]...), ownVoice()[half]) {
		c.agents = append(c.agents, slices.Repeat(append(prompt, make([]int16, 2400)...), 4)[:36000])
	}
	return c
}

// tally counts what went wrong in some calls.
type tally struct {
	calls    int
	stutters int             // replies that paused for no reason
	lost     int             // replies that were ended for no reason
	false    int             // turns that the caller did not say
	missed   int             // turns and interruptions that were not heard
	cut      int             // turns that were taken before their end
	heard    [][2][]int16    // what the caller said, and what the recogniser got
	times    []time.Duration // to stop for an interruption, or to take a turn
}

func (y *tally) quantile(q float64) time.Duration {
	if len(y.times) == 0 {
		return 0
	}
	slices.Sort(y.times)
	return y.times[int(q*float64(len(y.times)-1))]
}

func (y *tally) String() string {
	return fmt.Sprintf("%d calls: %d stutters, %d replies lost, %d false turns, %d missed, %d cut off; %v / %v / %v",
		y.calls, y.stutters, y.lost, y.false, y.missed, y.cut, y.quantile(0.5), y.quantile(0.9), y.quantile(1))
}

// undisturbed plays a reply to a silent caller, and waits for an answer that must not come.
func (y *tally) undisturbed(c *simCall, reply []int16, consent bool) {
	y.reply(c, reply, consent)
	if c.until(time.Minute, turn.Take, turn.NoInput) != turn.NoInput {
		y.false++
	}
}

func (y *tally) reply(c *simCall, reply []int16, consent bool) {
	c.ask(reply, consent)
	y.finish(c)
}

func (y *tally) finish(c *simCall) {
	if c.until(time.Minute, turn.Finished, turn.Interrupt) != turn.Finished {
		y.lost++
	} else if len(c.hushes) > 0 {
		y.stutters++
	}
}

func (y *tally) answer(c *simCall, speech []int16, level float64) {
	delay, taken := c.answer(speech, level)
	switch {
	case !taken:
		y.missed++
	case delay < 0:
		y.cut++
	default:
		y.times = append(y.times, delay)
		y.heard = append(y.heard, [2][]int16{speech, c.recognised()})
	}
}

// interrupt speaks some way into a reply.
func (y *tally) interrupt(c *simCall, reply, speech []int16, after time.Duration) {
	c.ask(reply, false)
	c.until(after)
	began, before := c.now, len(c.hushes)
	c.saying = c.at(speech, callerLevel)
	if c.until(8*time.Second, turn.Take) != turn.Take || len(c.hushes) == before {
		y.missed++
		return
	}
	y.times = append(y.times, c.hushes[before]-began)
	if len(c.saying) == 0 {
		y.heard = append(y.heard, [2][]int16{speech, c.recognised()})
	}
}

// randomEcho is 10 to 20 dB down, and up to a second late.
func (c *simCall) randomEcho() linesim.Echo {
	return linesim.Echo{Loss: 10 + 10*c.random.Float64(), Delay: time.Duration(c.random.Int64N(int64(time.Second))), Room: c.random.Uint64()}
}

// talk loops the room's talk, from a random point, under a caller.
func (c *simCall) talk(pcm []int16, under float64) {
	from := c.random.IntN(len(pcm))
	c.SetBackground(c.at(slices.Concat(pcm[from:], pcm[:from]), callerLevel-under))
}

// A scene is one kind of call. The nth takes the nth recordings of a cast.
type scene struct {
	name   string
	format media.Format
	within time.Duration // the limit of the median time, if there is one
	run    func(c *simCall, y *tally, k cast, n int)
}

func echoing(change func(*linesim.Echo)) func(*simCall, *tally, cast, int) {
	return func(c *simCall, y *tally, k cast, n int) {
		echo := c.randomEcho()
		change(&echo)
		c.SetEcho(echo)
		y.undisturbed(c, nth(k.agents, n), false)
	}
}

func talkative(under float64) func(*simCall, *tally, cast, int) {
	return func(c *simCall, y *tally, k cast, n int) {
		c.talk(nth(k.talks, n), under)
		y.reply(c, nth(k.agents, n), false)
		y.answer(c, nth(k.callers, n), callerLevel)
		c.nextAgent()
		for range 3 {
			y.undisturbed(c, nth(k.agents, n+1), true)
		}
	}
}

func interrupted(echo, talk bool, after time.Duration) func(*simCall, *tally, cast, int) {
	return func(c *simCall, y *tally, k cast, n int) {
		if echo {
			c.SetEcho(c.randomEcho())
		}
		if talk {
			c.talk(nth(k.talks, n), 20)
		}
		if after == 0 { // in the second reply
			y.reply(c, nth(k.agents, n+1), false)
			c.answer(nth(k.interruptions, n), callerLevel)
		}
		y.interrupt(c, nth(k.agents, n), nth(k.interruptions, n), max(after, time.Second)+time.Duration(n%10)*60*time.Millisecond)
	}
}

var scenes = []scene{
	{name: "echo", run: echoing(func(*linesim.Echo) {})},
	{name: "echo, wide band", format: media.Linear16k, run: echoing(func(*linesim.Echo) {})},
	{name: "echo, faint", run: echoing(func(e *linesim.Echo) { e.Loss += 12 })},
	{name: "echo, reverberant", run: echoing(func(e *linesim.Echo) { e.Direct = 1 })},
	{name: "echo, late packets", run: func(c *simCall, y *tally, k cast, n int) {
		c.late = 0.01
		echoing(func(*linesim.Echo) {})(c, y, k, n)
	}},
	{name: "echo, clipped and lossy", run: func(c *simCall, y *tally, k cast, n int) {
		c.rough = true
		echoing(func(*linesim.Echo) {})(c, y, k, n)
	}},
	{name: "echo and talk", run: func(c *simCall, y *tally, k cast, n int) {
		c.SetEcho(c.randomEcho())
		talkative(20)(c, y, k, n)
	}},
	{name: "echo starts in mid-reply", run: func(c *simCall, y *tally, k cast, n int) {
		c.ask(nth(k.agents, n), false)
		c.until(2 * time.Second)
		c.SetEcho(c.randomEcho())
		y.finish(c)
		y.undisturbed(c, nth(k.agents, n+1), false)
	}},
	{name: "echo changes in mid-reply", run: func(c *simCall, y *tally, k cast, n int) {
		c.SetEcho(c.randomEcho())
		c.ask(nth(k.agents, n), false)
		c.until(2 * time.Second)
		c.SetEcho(c.randomEcho())
		y.finish(c)
		y.undisturbed(c, nth(k.agents, n+1), false)
	}},
	{name: "interrupt a clean line", within: 120 * time.Millisecond, run: interrupted(false, false, 0)},
	{name: "interrupt a clean welcome", within: 140 * time.Millisecond, run: interrupted(false, false, time.Second)},
	{name: "interrupt in the agent's voice", within: 140 * time.Millisecond, run: func(c *simCall, y *tally, k cast, n int) {
		y.interrupt(c, nth(k.agents, n), nth(k.agents, n+1)[n%4*4000:][:16000], time.Duration(1000+n*37%1000)*time.Millisecond)
	}},
	{name: "interrupt over echo", within: 300 * time.Millisecond, run: interrupted(true, false, 0)},
	{name: "interrupt a welcome over echo", within: 300 * time.Millisecond, run: interrupted(true, false, 1500*time.Millisecond)},
	{name: "interrupt over echo and talk", within: 300 * time.Millisecond, run: interrupted(true, true, 0)},
	{name: "quiet room", within: 700 * time.Millisecond, run: talkative(99)},
	{name: "talk 15 dB under", within: time.Second, run: talkative(15)},
	{name: "talk 20 dB under", within: time.Second, run: talkative(20)},
	{name: "talk 30 dB under", within: time.Second, run: talkative(30)},
	{name: "babble 12 dB under", run: func(c *simCall, y *tally, k cast, n int) {
		c.talk(k.babble, 12)
		y.reply(c, nth(k.agents, n), false)
		y.answer(c, nth(k.callers, n), callerLevel)
	}},
	{name: "talk starts at a confirmation", run: func(c *simCall, y *tally, k cast, n int) {
		y.reply(c, nth(k.agents, n), false)
		y.answer(c, nth(k.callers, n), callerLevel)
		c.nextAgent()
		y.reply(c, nth(k.agents, n+1), true)
		if _, taken := c.answer(nth(k.callers, n+1), callerLevel-15); taken {
			y.false++
		}
	}},
	{name: "quiet caller", run: func(c *simCall, y *tally, k cast, n int) {
		for i := range 2 {
			y.reply(c, nth(k.agents, n+i), false)
			y.answer(c, nth(k.callers, n+i), -45)
		}
	}},
	{name: "quiet caller, echo", run: func(c *simCall, y *tally, k cast, n int) {
		c.SetEcho(c.randomEcho())
		y.reply(c, nth(k.agents, n), false)
		c.until(time.Second)
		y.answer(c, nth(k.callers, n), -45)
	}},
	{name: "caller drops by 4 dB a turn", run: func(c *simCall, y *tally, k cast, n int) {
		for i := range 3 {
			y.reply(c, nth(k.agents, n+i), false)
			y.answer(c, nth(k.callers, n+i), callerLevel-4*float64(i))
		}
	}},
	{name: "caller moves away", run: func(c *simCall, y *tally, k cast, n int) {
		y.reply(c, nth(k.agents, n), false)
		y.answer(c, nth(k.callers, n), callerLevel)
		y.reply(c, nth(k.agents, n+1), false)
		c.answer(nth(k.callers, n+1), -44) // this one may be missed
		for i := range 2 {
			y.reply(c, nth(k.agents, n+1), false)
			y.answer(c, nth(k.callers, n+1+i), -44)
		}
	}},
}

func (s scene) play(t *testing.T, k cast, calls, seed int) *tally {
	y := &tally{calls: calls}
	vadtest.InVirtualTime(t, func(t *testing.T, detector *vad.Detector) {
		for n := range calls {
			c := newSimCall(t, detector, s.format, seed+n)
			s.run(c, y, k, n)
			c.close()
		}
	})
	return y
}

func TestOnlyTheCallerIsHeard(t *testing.T) {
	k := smallCast(t)
	for _, s := range scenes {
		t.Run(s.name, func(t *testing.T) {
			y := s.play(t, k, 3, 0)
			if y.stutters+y.lost+y.false+y.missed+y.cut > 0 || s.within > 0 && y.quantile(0.5) > s.within {
				t.Error(y)
			}
		})
	}
}

func TestTheRecogniserGetsNeitherTalkNorEcho(t *testing.T) {
	k := smallCast(t)
	vadtest.InVirtualTime(t, func(t *testing.T, detector *vad.Detector) {
		y, c := &tally{}, newSimCall(t, detector, media.ULaw, 0)
		defer c.close()
		c.talk(k.talks[0][:80000], 20)
		y.reply(c, k.agents[0], false)
		y.answer(c, k.callers[1], callerLevel)
		if level := media.Level(c.recognised()[:640]); level > -80 {
			t.Errorf("the talk before the caller came through at %.0f dBFS", level)
		}

		c.SetBackground(nil)
		c.SetEcho(linesim.Echo{Loss: 10, Delay: time.Second})
		y.interrupt(c, k.agents[0], k.interruptions[1], 3*time.Second)
		said, heard := c.at(k.interruptions[1], callerLevel)[1600:], c.recognised()
		least := float32(0) // of what was heard and not said, at the best alignment
		for at := 0; at+4000 <= len(heard); at += 160 {
			rest := slices.Clone(heard[at:][:4000])
			for i := range rest {
				rest[i] -= said[i]
			}
			least = min(least, media.Level(rest))
		}
		if least > -44 {
			t.Errorf("the echo under the caller came through at %.0f dBFS", least)
		}
	})
}

// TestLineFigures prints the figures in docs/performance.md. TRUNKLINE_LINES holds three numbers:
// the calls of each kind, the half of the recordings, and how many turns of each kind to recognise.
func TestLineFigures(t *testing.T) {
	var calls, half, transcribed int
	if n, _ := fmt.Sscan(os.Getenv("TRUNKLINE_LINES"), &calls, &half, &transcribed); n == 0 {
		t.Skip("TRUNKLINE_LINES is not set")
	}
	k, transcribe := dataCast(t, half), transcriber(t)
	for _, s := range scenes {
		t.Run(s.name, func(t *testing.T) {
			y := s.play(t, k, calls, 1000*half)
			wrong, words := 0, 0
			for _, pair := range y.heard[:min(len(y.heard), transcribed)] {
				said, heard := transcribe(pair[0]), transcribe(pair[1])
				wrong, words = wrong+levenshtein.ComputeDistance(said, heard), words+utf8.RuneCountInString(said)
			}
			fmt.Printf("%-32s %v; %d of %d words changed\n", s.name, y, wrong, words)
		})
	}
}

// transcriber returns a function that recognises audio with the embedded model, and gives a rune for each word.
func transcriber(t *testing.T) func([]int16) string {
	recognizer, err := moonshine.New(t.Context(), modelstest.Open(t))
	if err != nil {
		t.Fatal(err)
	}
	runes := map[string]rune{}
	return func(pcm []int16) string {
		padded := slices.Concat(make([]int16, 1600), pcm, make([]int16, 1600))
		text, err := recognizer.Transcribe(t.Context(), media.ULaw.Encode(nil, padded), stt.Options{Format: media.ULaw, Language: "en-US"}, stt.Expect{})
		if err != nil {
			t.Error(err)
		}
		var words []rune
		for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
			if runes[word] == 0 {
				runes[word] = 'a' + rune(len(runes))
			}
			words = append(words, runes[word])
		}
		return string(words)
	}
}
