package caller

import (
	"errors"
	"fmt"
	"os"
	"time"

	"trunkline/media"
	"trunkline/media/linesim"
)

// usualLevel is telephone speech in dBFS. It stands for the caller's level in a script with no speech.
const usualLevel = -26

// Room is what the caller's telephone picks up besides the caller.
type Room struct {
	Echo            float64 // how many dB weaker the agent's voice comes back; 0 for no echo
	EchoDelay       time.Duration
	EchoFrom        time.Duration // how far into the call the echo starts
	Background      string        // the path of a WAV file that loops
	Noise           bool          // a steady noise stands in for a Background
	BackgroundUnder float64       // how many dB it is under the caller's speech
}

// room is a Room with its background ready in every format.
type room struct {
	Room
	backgrounds [media.Linear16k + 1][]int16
}

func (r Room) prepare(steps []step) (*room, error) {
	switch {
	case !(r.Echo >= 0 && r.BackgroundUnder >= 0):
		return nil, errors.New("--echo and --background-under are decibels of loss, such as 15")
	case r.EchoDelay < 0 || r.EchoDelay > linesim.MaxDelay:
		return nil, fmt.Errorf("--echo-delay must be from 0s to %v", linesim.MaxDelay)
	case r.Background == "" && !r.Noise:
		return &room{Room: r}, nil
	}
	pcm, rate, err := r.background()
	if err != nil {
		return nil, fmt.Errorf("--background %q: %w", r.Background, err)
	}
	var speech []int16
	for _, s := range steps {
		speech = media.Linear16k.Decode(speech, s.audio(media.Linear16k))
	}
	level := float64(usualLevel)
	if len(speech) > 0 {
		level = linesim.Level(speech, media.Linear16k.Rate())
	}
	prepared := &room{Room: r}
	for i := range prepared.backgrounds {
		format := media.Format(i)
		resampled := format.Decode(nil, format.FromPCM(pcm, rate))
		prepared.backgrounds[i] = linesim.AtLevel(resampled, format.Rate(), level-r.BackgroundUnder)
	}
	return prepared, nil
}

func (r Room) background() (pcm []int16, rate int, err error) {
	if r.Background == "" {
		return linesim.Noise(media.Linear16k.Rate()), media.Linear16k.Rate(), nil
	}
	return readWAV(r.Background)
}

func readWAV(path string) (pcm []int16, rate int, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, 0, err
	}
	return media.DecodeWAV(data)
}

// open returns one call's simulated line, or nil if it is clean.
func (r *room) open(format media.Format) *linesim.Line {
	if r.Echo == 0 && r.backgrounds[format] == nil {
		return nil
	}
	line := linesim.New(format.Rate())
	line.SetBackground(r.backgrounds[format])
	if r.Echo > 0 {
		line.SetEcho(linesim.Echo{Loss: r.Echo, Delay: r.EchoDelay})
	}
	return line
}
