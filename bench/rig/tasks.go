package rig

import (
	"encoding/binary"
	"errors"
	"log"
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"trunkline/media"
	"trunkline/media/linesim"
)

// An Order is a recorded request, at 8 kHz.
type Order struct {
	PCM         []int16
	End         int      // ms of its last speech
	Values      []string // what the model must be told
	Backchannel []int16  // said over the reply; it may be empty
}

// A Scene is one kind of line, and the orders that are placed over it.
type Scene struct {
	Name       string
	Echo       linesim.Echo
	Background []int16
	Orders     []Order
}

// Tasks describe calls in which everything is real speech, heard by a real recogniser. A caller places
// an order, and may say a backchannel over the reply. The task succeeds if the model
// was told every value, the caller was not cut off, and one whole reply was heard and nothing more.
type Tasks struct {
	To, Providers string
	Models        Models
	Scenes        []Scene // each has one call at a time
	// Say returns the agent's voice at 8 kHz.
	Say     func(text string) ([]int16, error)
	Verbose bool
}

// Run returns each scene's figures, whose names begin with its own and a dot.
func (t Tasks) Run() (Figures, error) {
	if !strings.Contains(t.To, "127.0.0.1:") {
		return nil, errors.New("the rig calls 127.0.0.1 only")
	}
	voice, err := record(t.Say)
	if err != nil {
		return nil, err
	}
	sim := &providers{voice: voice.speak, recogniser: func(l listening) recogniser { return t.Models.listen(l, t.Verbose) }}
	stop, err := sim.serve(t.Providers)
	if err != nil {
		return nil, err
	}
	defer stop()
	results := &samples{values: map[string][]float64{}}
	var scenes sync.WaitGroup
	failures := make([]error, len(t.Scenes))
	for i, scene := range t.Scenes {
		scenes.Go(func() {
			time.Sleep(time.Duration(i) * 3 * time.Second) // so that the calls do not all want the recogniser at once
			for n := 0; n < len(scene.Orders) && failures[i] == nil; n++ {
				failures[i] = t.call(scene, n, sim, voice.replyMs, results)
			}
		})
	}
	scenes.Wait()
	figures := Figures{}
	results.summarise(figures)
	return figures, errors.Join(failures...)
}

func (t Tasks) call(scene Scene, n int, sim *providers, replyMs int, results *samples) error {
	dial := dialTwilio
	if strings.HasPrefix(t.To, "sip:") {
		dial = dialSIP
	}
	l, err := dial(t.To)
	if err != nil {
		return err
	}
	defer l.hangUp()
	room := linesim.New(8000)
	room.SetEcho(scene.Echo)
	room.SetBackground(scene.Background)
	c := &caller{line: roomLine{l, room}, next: time.Now(), samples: results}
	order := scene.Orders[n]
	o := c.order(order)

	understood := sim.wasTold(order.Values)
	whole := math.Abs(float64(o.heardMs-replyMs)) <= 0.15*float64(replyMs)
	add := func(name string, value float64) {
		results.add(scene.Name+"."+name, value)
		results.add("all."+name, value)
	}
	add("success_pct", percent(understood && whole && !o.cutOff))
	add("understood_pct", percent(understood))
	add("whole_pct", percent(whole))
	add("cut_off_pct", percent(o.cutOff))
	if o.heardMs > 0 && !o.cutOff {
		add("reply_ms", float64(o.delayMs))
	}
	if t.Verbose {
		log.Printf("%s %d: understood=%v %+v of %d ms, for %q", scene.Name, n, understood, o, replyMs, order.Values)
	}
	return nil
}

// outcome is what a caller heard after placing an order.
type outcome struct {
	cutOff           bool
	delayMs, heardMs int
}

func (c *caller) order(order Order) (o outcome) {
	const (
		backchannelAt = 1500 // ms into the reply
		finishedAfter = 2500 // ms of quiet, which outlasts every system's pause before it carries on
	)
	c.until(5000, c.audible)
	c.until(6000, func() bool { return c.quiet >= 700 })
	c.say = media.ULaw.Encode(nil, order.PCM)
	c.until(order.End, func() bool { o.cutOff = o.cutOff || c.audible(); return false })
	end := c.now
	if !c.until(8000, c.audible) {
		return o
	}
	began := c.now
	o.delayMs = began - end
	c.until(15000, func() bool {
		if c.audible() {
			o.heardMs += 20
		}
		if c.now-began == backchannelAt {
			c.say = media.ULaw.Encode(nil, order.Backchannel)
		}
		return c.quiet >= finishedAfter
	})
	return o
}

// wasTold reports whether one request to the model held all of some values.
func (p *providers) wasTold(values []string) (told bool) {
	plain := func(text string) string {
		return " " + numerals.Replace(strings.Join(lettersAndDigits.FindAllString(strings.ToLower(text), -1), " ")) + " "
	}
	for said := range p.asked.Range {
		told = told || !slices.ContainsFunc(values, func(value string) bool { return !strings.Contains(plain(said.(string)), plain(value)) })
	}
	return told
}

var lettersAndDigits = regexp.MustCompile(`[a-z]+|[0-9]+`)

// numerals spells the sizes of drinks as their labels do.
var numerals = strings.NewReplacer("8", "eight", "12", "twelve", "16", "sixteen", "20", "twenty")

// roomLine adds a room's sounds to what the caller says.
type roomLine struct {
	line
	room *linesim.Line
}

func (l roomLine) exchange(frame []byte) []byte {
	pcm := media.ULaw.Decode(nil, frame)
	l.room.Mix(pcm)
	heard := l.line.exchange(media.ULaw.Encode(nil, pcm))
	played := make([]int16, frameBytes)
	copy(played, media.ULaw.Decode(nil, heard))
	l.room.Hear(played)
	return heard
}

// recordedVoice has a recording, at 24 kHz, for each sentence that the simulated model says.
type recordedVoice struct {
	byKeyword map[string][]byte
	replyMs   int // for how long a whole reply is audible
}

// sentences are found by a keyword in the text. The last is for any other text.
var sentences = []struct {
	keyword, text string
	replies       bool
}{
	{"help", "Hello, how can I help?", false},
	{"Certainly", "Certainly, that is now noted on your account, and it will be ready in a few minutes.", true},
	{"today", "Is there anything else that I can do for you today?", true},
	{"", "Right.", false},
}

func record(say func(string) ([]int16, error)) (*recordedVoice, error) {
	v := &recordedVoice{byKeyword: map[string][]byte{}}
	for _, s := range sentences {
		pcm, err := say(s.text)
		if err != nil {
			return nil, err
		}
		resampler := media.NewResampler(8000, 24000)
		v.byKeyword[s.keyword], err = binary.Append(nil, binary.LittleEndian, resampler.Flush(resampler.Resample(nil, pcm)))
		if err != nil {
			return nil, err
		}
		for frame := range slices.Chunk(media.ULaw.Encode(nil, pcm), frameBytes) {
			if s.replies && pitchOf(frame) != 0 {
				v.replyMs += 20
			}
		}
	}
	return v, nil
}

func (v *recordedVoice) speak(text string) (audio []byte) {
	for _, s := range sentences {
		if strings.Contains(text, s.keyword) && (s.keyword != "" || audio == nil) {
			audio = append(audio, v.byKeyword[s.keyword]...)
		}
	}
	return audio
}
