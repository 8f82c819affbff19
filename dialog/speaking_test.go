package dialog

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestAWayOfSpeakingIsChecked(t *testing.T) {
	many := map[string]string{}
	for n := range mostPhrases + 1 {
		many[fmt.Sprint("name", n)] = "name"
	}
	for want, speaking := range map[string]Speaking{
		"":                      {Rate: 0.6, SentencePause: 5 * time.Second, Pronounce: map[string]string{"AT&T": "ay-tee and tee", "東京": "tōkyō"}},
		"s.rate":                {Rate: 90},
		"s.sentence_pause":      {Rate: 1, SentencePause: -time.Second},
		"s.pause_after.is":      {Rate: 1, PauseAfter: map[string]time.Duration{"is": time.Minute}},
		"s.pause_after.${name}": {Rate: 1, PauseAfter: map[string]time.Duration{"${name}": time.Second}},
		"s.pronounce":           {Rate: 1, Pronounce: many},
		"s.pronounce.! s.pronounce.a s.pronounce.b s.pronounce.c": {Rate: 1, Pronounce: map[string]string{"!": "bang", "a": " ", "b": "/ʃɪˈvɔːn/", "c": "<break/>"}},
	} {
		var paths []string
		speaking.check("s", func(path, _ string) { paths = append(paths, path) })
		if got := strings.Join(slices.Sorted(slices.Values(paths)), " "); got != want {
			t.Errorf("got problems at %q, want %q", got, want)
		}
	}
}

func TestALanguagesRespellingsReplaceTheAgents(t *testing.T) {
	p := DefaultProfile()
	p.Speaking.Pronounce = map[string]string{"SQL": "sequel", "Acme": "ack me"}
	p.Languages = []Language{{Language: "es-ES", Pronounce: map[string]string{"SQL": "ese cu ele"}}}
	if got := p.RespellingsFor("es"); !maps.Equal(got, map[string]string{"SQL": "ese cu ele", "Acme": "ack me"}) || p.RespellingsFor("en")["SQL"] != "sequel" {
		t.Errorf("got %v", got)
	}
}
