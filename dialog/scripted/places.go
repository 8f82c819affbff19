package scripted

import (
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/entity"
)

// enoughMentions is how often utterances must have an entity, never at their end, to show that it cannot end a request.
const enoughMentions = 8

// places says where each entity comes in the utterances.
type places map[string]place

type place struct {
	mentions int
	ends     bool // an utterance ends with it
}

func (p place) leadsOn() bool { return p.mentions >= enoughMentions && !p.ends }

func (p places) add(text string, mentions []mention) {
	for _, m := range mentions {
		p[m.entity] = place{mentions: p[m.entity].mentions + 1, ends: p[m.entity].ends || endsWith(text, m)}
	}
}

func (p places) anyLeadsOn() bool {
	for _, place := range p {
		if place.leadsOn() {
			return true
		}
	}
	return false
}

func endsWith(text string, m mention) bool { return len(dialog.Words(text[m.End:])) == 0 }

// judgeRequest finds a request incomplete if it stops at a value that the utterances always go on from, and has no
// other kind of value yet: "can I get a large dark roast".
func (e *Engine) judgeRequest(words string, env entity.Env) dialog.Completeness {
	learnt := e.languages[env.Language]
	if learnt == nil || !learnt.places.anyLeadsOn() {
		return dialog.Unsure
	}
	env.Asked = false
	mentions := e.mentionsIn(words, env)
	mayEnd := func(m mention) bool { return !learnt.places[m.entity].leadsOn() }
	if len(mentions) == 0 || slices.ContainsFunc(mentions, mayEnd) || !endsWith(words, mentions[len(mentions)-1]) {
		return dialog.Unsure
	}
	return dialog.Incomplete
}
