package dialog

import (
	"fmt"
	"maps"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// The limits of an agent's way of speaking.
const (
	slowestRate, fastestRate = 0.6, 1.5
	longestPause             = 5 * time.Second
	mostPhrases              = 2000
	longestPhrase            = 100 // characters
)

// Speaking says how an agent sounds on calls, with any voice. It changes no text that is shown or stored.
type Speaking struct {
	Rate          float64                  `yaml:"rate"` // 1 is the voice's own speed
	SentencePause time.Duration            `yaml:"sentence_pause,omitempty"`
	PauseAfter    map[string]time.Duration `yaml:"pause_after,omitempty"` // by phrase
	Pronounce     map[string]string        `yaml:"pronounce,omitempty"`   // a name, and a spelling that a voice reads rightly
}

// RespellingsFor returns the respellings for every language, with those of the language that Match gives.
func (p *Profile) RespellingsFor(tag string) map[string]string {
	language, _ := p.Match(tag)
	respellings := map[string]string{}
	maps.Copy(respellings, p.Speaking.Pronounce)
	for _, own := range p.Languages {
		if strings.EqualFold(own.Language, language) {
			maps.Copy(respellings, own.Pronounce)
		}
	}
	return respellings
}

func (s Speaking) check(path string, report func(path, problem string)) {
	inRange := slowestRate <= s.Rate && s.Rate <= fastestRate
	if !inRange {
		report(path+".rate", fmt.Sprintf("must be from %v to %v, where 1 is the voice's own speed", slowestRate, fastestRate))
	}
	checkPause := func(path string, pause time.Duration) {
		if pause < 0 || pause > longestPause {
			report(path, fmt.Sprintf("a pause must be from 0s to %v", longestPause))
		}
	}
	checkPause(path+".sentence_pause", s.SentencePause)
	checkPhrases(path+".pause_after", s.PauseAfter, report, checkPause)
	checkRespellings(path+".pronounce", s.Pronounce, report)
}

func checkRespellings(path string, respellings map[string]string, report func(path, problem string)) {
	checkPhrases(path, respellings, report, func(path, sound string) {
		switch {
		case !isPhrase(sound):
			report(path, fmt.Sprintf("spell it as it sounds, in up to %d characters, such as shiv awn for Siobhan", longestPhrase))
		case strings.ContainsAny(sound, "<>[]/ˈˌː") || strings.Contains(sound, "${"):
			report(path, "spell it in ordinary letters, such as shiv awn for Siobhan; phonetic signs, markup and variables would be read out")
		}
	})
}

func checkPhrases[V any](path string, values map[string]V, report func(path, problem string), checkValue func(path string, value V)) {
	if len(values) > mostPhrases {
		report(path, fmt.Sprintf("has %d entries, and the limit is %d", len(values), mostPhrases))
		return
	}
	for phrase, value := range values {
		if !isPhrase(phrase) || strings.Contains(phrase, "${") {
			report(path+"."+phrase, fmt.Sprintf("name the words as they are written, in up to %d characters and with no variable", longestPhrase))
		}
		checkValue(path+"."+phrase, value)
	}
}

func isPhrase(text string) bool {
	hasWord := strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) })
	return hasWord && utf8.RuneCountInString(text) <= longestPhrase
}
