package echo

import (
	"math"
	"slices"

	"trunkline/media"
)

const (
	// soundFrames is how much of a sound is compared with the history.
	soundFrames = 8
	// soundRange leaves out the frames that are this many dB under a sound's loudest.
	soundRange = 20
	// A search picks this many delays by the newest frame's signs, and the best of all that it tries are tried again by the next.
	picked, carried = 8, 2
	// Other speakers seldom reach likelyScore, and the agent's voice saying something else seldom certainScore.
	likelyScore, certainScore = 6, 10.5
	// An echo that is louder than usualGain, in dB, is rare, and needs loudScore.
	usualGain, loudScore = -6, 14
	// leastFrames is the shortest sound that can be certain: a single vowel is much like another.
	leastFrames = 4
)

// sound is the latest frames that were heard, in a ring. Those that needed no explaining are silent.
type sound struct {
	frames [soundFrames]heardFrame
	count  int
	leads  [carried]match // the best matches of the last search
}

type heardFrame struct {
	level           float32
	upright, turned flat
}

func (s *sound) frame(age int) *heardFrame { return &s.frames[(s.count+soundFrames-age)%soundFrames] }

// skip moves on by a frame of samples that is left out of the sound.
func (s *sound) skip(samples int) {
	s.count++
	s.frame(0).level = media.SilentLevel
	for i := range s.leads {
		s.leads[i].at += samples
	}
}

func (s *sound) add(pcm []int16, level float32) {
	s.skip(len(pcm))
	f := s.frame(0)
	f.level, f.upright = level, flatten(pcm)
	f.turned = f.upright.turned()
}

func (s *sound) forget() {
	for i := range s.frames {
		s.frames[i].level = media.SilentLevel
	}
}

// match is a part of the history, and how like a sound it is.
type match struct {
	at    int     // the number of the sent sample that the newest frame starts with
	score float64 // the correlation, in standard deviations of chance
	age   int     // how many frames ago the sound began
	gain  float32 // the sound's median level over the original's, in dB
}

// likely reports whether the sound should stay in doubt until there is more of it.
func (m match) likely() bool { return m.score >= likelyScore }

// certain reports whether the sound is an echo.
func (m match) certain() bool {
	return m.age+1 >= leastFrames && (m.score >= loudScore || m.score >= certainScore && m.gain <= usualGain)
}

// search returns the part of the studied history that is most like the sound.
func (s *sound) search(h *history) match {
	var places [picked + carried]int
	s.pick(h, places[:picked])
	for i, lead := range s.leads {
		places[picked+i] = lead.at/h.step() - h.oldest()*flatSamples
	}
	var leads [carried]match
	for i, place := range places {
		if place < firstPlace || place > lastPlace || slices.Contains(places[:i], place) {
			continue
		}
		m := s.compare(h, place)
		for j := range leads {
			if m.score > leads[j].score {
				leads[j], m = m, leads[j]
			}
		}
	}
	s.leads = leads
	return leads[0]
}

// The places in the studied history at which the newest frame of a whole sound can start.
const firstPlace, lastPlace = (soundFrames - 1) * flatSamples, (historyFrames - 1) * flatSamples

// pick fills places with those whose signs agree best with the newest frame's.
func (s *sound) pick(h *history, places []int) {
	newest := s.frame(0)
	upright, turned := newest.upright.signs(), newest.turned.signs()
	var scores [picked]int
	worst := 0
	for start := firstPlace; start <= lastPlace; start += flatSamples {
		if h.levelAt(start) < newest.level+minLoss {
			continue
		}
		for place := start; place < min(start+flatSamples, lastPlace+1); place++ {
			sent := signsAt(h.signs[:], place)
			a, b := sent.agreement(upright), sent.agreement(turned)
			if score := a*a + b*b; score > scores[worst] {
				scores[worst], places[worst] = score, place
				worst = slices.Index(scores[:], slices.Min(scores[:]))
			}
		}
	}
}

// compare correlates the whole sound with the history at one place.
func (s *sound) compare(h *history, place int) match {
	least := float32(media.SilentLevel)
	for i := range s.frames {
		least = max(least, s.frames[i].level-soundRange)
	}
	m := match{at: (h.oldest()*flatSamples + place) * h.step()}
	var buffer [soundFrames]float32
	var upright, turned int32
	gains := buffer[:0]
	for age := range soundFrames {
		f, start := s.frame(age), place-age*flatSamples
		if f.level <= least {
			continue
		}
		for i, sample := range (*flat)(h.flat[start:]) {
			upright += int32(sample) * int32(f.upright[i])
			turned += int32(sample) * int32(f.turned[i])
		}
		m.age, gains = age, append(gains, f.level-h.levelAt(start))
	}
	slices.Sort(gains)
	m.gain = gains[len(gains)/2]
	m.score = math.Hypot(float64(upright), float64(turned)) / (flatLevel * flatLevel * math.Sqrt(float64(len(gains)*flatSamples)))
	return m
}
