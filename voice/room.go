package voice

import (
	"math"
	"slices"

	"trunkline/media"
)

// Levels are those of frames, in dBFS. A voice's loudest vowels are 5 to 10 dB above its level as a whole.
const (
	// faintLevel is the least that is taken for a caller who has not been heard yet, if it may be the room.
	faintLevel = -32
	// A sound is the caller's if it comes within farUnder dB of their level. Loud talk in the room narrows that, as far as nearUnder.
	farUnder, nearUnder = 9, 5
	// consentUnder takes the place of farUnder for an answer that may run an action.
	consentUnder = 7
	// softUnder is how much softer still the caller's words may be in the course of a sentence.
	softUnder = 7
	// overTalk is how far above the room's talk a sound stands out from it, in dB.
	overTalk = 3
	// talkFall is how fast the room's loudest talk is forgotten, in dB a frame.
	talkFall = 0.005
	// leastCaller is the level under which a doubtful voice is never taken for the caller's.
	leastCaller = -44
)

// masked stands for the level of a sound that cannot be told from echo. It says nothing about the room.
const masked = media.SilentLevel - 1

// These count frames.
const (
	// A vowel lasts this long above the threshold, in a quiet room and in one with talk. A knock is shorter.
	quietVowel, talkVowel = 2, 3
	// The caller's speech goes on for this long after its last vowel, in a quiet room and in one with talk.
	quietHang, talkHang = 15, 10
	// sentenceFrames is how long after the caller's last vowel their softer words still count.
	sentenceFrames = 50
	// wordFrames is the faint speech that amounts to a word.
	wordFrames = 10
	// leastAnswer is the faint speech that amounts to a missed answer. Little of a faint word passes the gate.
	leastAnswer = 4
	// talkMemory is how long a room counts as talkative after its last word.
	talkMemory = 3000
	// answerFrames is how soon after a question its answer starts.
	answerFrames = 150
	// Faint speech over the agent is the room's, since a caller waits for their turn. overlapProof
	// of it is proof. The count stops at maxOverlap, and falls by overlapFall while the agent is heard alone.
	overlapProof, maxOverlap, overlapFall = 25, 200, 0.3
)

// room tells the caller from other people near them, by how loud each is and when each speaks.
type room struct {
	caller voiceLevel
	under  float32 // farUnder or consentUnder
	since  int     // frames since the caller's last vowel
	above  int     // frames in a row above the threshold
	hang   int     // frames for which any sound is still the caller's

	talk    float32 // the level of the room's loudest talk
	talked  int     // frames of it
	hushed  int     // frames since the last of them
	overlap float32 // frames of it over the agent

	echoExpected, echoPossible bool // set before each frame

	shared bool // others have been heard over the agent

	elapsed   int     // frames since the floor last changed hands
	late      bool    // the first faint speech in that time came too late to be an answer
	listening bool    // the caller has the floor
	faint     int     // frames of faint speech in that time
	faintPeak float32 // and the level of the loudest
	answered  bool    // the caller has been heard in that time
	missed    int     // turns in a row in which there was faint speech alone
	missedAt  float32 // the level of the last of them
	moved     bool    // the caller is listened for at that level
}

func newRoom() room {
	return room{under: farUnder, since: sentenceFrames, talk: media.SilentLevel, faintPeak: media.SilentLevel}
}

// talkative reports whether other people have been heard lately.
func (r *room) talkative() bool { return r.talked >= wordFrames }

// threshold returns the level from which a sound is the caller's.
func (r *room) threshold() float32 {
	switch {
	case r.moved && (r.elapsed < answerFrames || r.hang > 0):
		return r.missedAt - farUnder
	case r.caller.known():
		return min(max(r.caller.level-r.under, r.talk+2*overTalk), r.caller.level-nearUnder)
	case !r.listening, r.echoExpected:
		return faintLevel
	case r.overlap >= overlapProof:
		return min(r.talk+2*overTalk, faintLevel)
	case r.echoPossible: // an echo that is too faint to recognise
		return leastCaller
	}
	return media.SilentLevel
}

// turn says who has the floor, and whether the caller's answer may run an action.
//
// A faint voice that answers the agent, and keeps quiet while the agent asks again,
// is the caller with the phone further away. Consent takes one more round
// of that, and so does a room in which others have been heard.
func (r *room) turn(listening, consent bool) {
	if listening == r.listening {
		return
	}
	switch {
	case listening && r.faint == 0:
		r.overlap /= 2
	case listening && r.faint < wordFrames:
	case listening || r.answered || r.late || r.faint < leastAnswer || r.faintPeak < leastCaller:
		r.missed = 0
	default:
		r.missed, r.missedAt = r.missed+1, r.faintPeak
	}
	rounds := 1
	r.under = farUnder
	if listening && consent {
		r.under = consentUnder
	}
	if consent && r.missedAt < r.caller.level-farUnder {
		rounds++
	}
	if r.shared {
		rounds++
	}
	r.moved = listening && r.overlap < 1 && r.missed >= rounds
	r.elapsed, r.late = 0, false
	r.listening, r.answered, r.faint, r.faintPeak = listening, false, 0, media.SilentLevel
}

// hear takes each frame's level, which is silent if it did not pass the gate and masked if it may be
// echo, and whether it is a voice. It reports whether the frame is the caller's.
func (r *room) hear(level float32, voice bool) bool {
	threshold := r.threshold()
	r.since++
	r.elapsed++
	r.hang--
	vowel, hang := quietVowel, quietHang
	if r.talkative() {
		vowel, hang = talkVowel, talkHang
	}
	r.above++
	if level <= threshold {
		r.above = 0
	}
	if r.above >= vowel || r.above > 0 && (r.hang > 0 || threshold == media.SilentLevel) {
		r.since = 0
	}
	soft := max(threshold-softUnder, r.talk+overTalk)
	if r.since == 0 || r.since < sentenceFrames && level > soft {
		r.hang = hang
	}
	own := r.hang > 0
	switch {
	case level == media.SilentLevel:
		r.rest()
	case !voice:
	case r.since == 0:
		r.caller.add(level)
	case !own && r.above == 0:
		r.overhear(level)
	}
	if r.caller.measure(!own) {
		r.learn()
	}
	return own
}

// retract takes back the latest sound, which was an echo.
func (r *room) retract() { r.since, r.above, r.hang = sentenceFrames, 0, 0 }

// learn follows each syllable of the caller's.
func (r *room) learn() {
	if r.moved && r.caller.latest() < r.caller.level-nearUnder {
		r.caller.restart()
	}
	r.answered, r.moved = true, false
	if !r.talkative() || r.overlap < overlapProof && r.caller.level < r.talk+nearUnder { // that talk was the caller's own
		r.talk, r.talked = media.SilentLevel, 0
	}
}

// overhear takes a frame of faint speech.
func (r *room) overhear(level float32) {
	r.talk = max(r.talk-talkFall, level)
	r.talked, r.hushed = r.talked+1, 0
	r.late = r.late || r.faint == 0 && r.elapsed > answerFrames
	r.faint, r.faintPeak = r.faint+1, max(r.faintPeak, level)
	if !r.listening {
		r.overlap = min(r.overlap+1, maxOverlap)
		r.shared = r.shared || r.overlap >= overlapProof && r.missed == 0
	}
}

// rest takes a quiet frame.
func (r *room) rest() {
	r.talk -= talkFall
	r.hushed++
	if r.hushed == talkMemory {
		r.talk, r.talked = media.SilentLevel, 0
	}
	if !r.listening {
		r.overlap = max(r.overlap-overlapFall, 0)
	}
}

const (
	// syllableFrames is the speech that gives one measure of its level, and shortFrames the least that does before a pause.
	syllableFrames, shortFrames = 10, 3
	// keptSyllables is how many measures make the estimate: about four seconds of speech.
	keptSyllables = 15
	// mistakenUnder is how far under a new voice a faint one is that cannot have been the caller, in dB.
	mistakenUnder = 9
)

// voiceLevel estimates how loud a speaker is. One shout or mumble does not move it.
type voiceLevel struct {
	level     float32 // a third of the syllables are above it
	syllables [keptSyllables]float32
	count     int
	// These are of the syllable in progress.
	power  float64
	frames int
}

func (v *voiceLevel) known() bool { return v.count > 0 }

func (v *voiceLevel) latest() float32 { return v.syllables[(v.count-1)%keptSyllables] }

// add takes a frame of speech.
func (v *voiceLevel) add(level float32) {
	v.power += math.Exp(float64(level) * math.Ln10 / 10)
	v.frames++
}

// measure ends the syllable in progress if it is whole or the speaker has paused, and reports whether that gave a measure.
func (v *voiceLevel) measure(paused bool) bool {
	if !paused && v.frames < syllableFrames {
		return false
	}
	power, frames := v.power, v.frames
	v.power, v.frames = 0, 0
	if frames < shortFrames {
		return false
	}
	v.syllables[v.count%keptSyllables] = float32(10 * math.Log10(power/float64(frames)))
	v.count++
	if v.level < faintLevel && v.latest() > v.level+mistakenUnder {
		v.restart()
		return true
	}
	sorted := v.syllables
	kept := sorted[:min(v.count, keptSyllables)]
	slices.Sort(kept)
	v.level = kept[len(kept)*2/3]
	return true
}

// restart forgets all but the latest syllable.
func (v *voiceLevel) restart() {
	v.level = v.latest()
	v.syllables[0], v.count = v.level, 1
}
