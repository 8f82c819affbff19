package voice

import (
	"maps"
	"sync"
	"weak"

	"trunkline/dialog"
	"trunkline/tts/pronounce"
	"trunkline/tts/spoken"
)

// pronunciations holds each agent's rules for as long as the agent is in use. The zero value is ready, and is safe for concurrent use.
type pronunciations struct {
	mu    sync.Mutex
	rules map[agentLanguage]*pronounce.Rules
}

type agentLanguage struct {
	agent    weak.Pointer[dialog.Agent]
	language string
}

func (p *pronunciations) of(agent *dialog.Agent, language string) *pronounce.Rules {
	key := agentLanguage{weak.Make(agent), language}
	p.mu.Lock()
	defer p.mu.Unlock()
	if rules := p.rules[key]; rules != nil {
		return rules
	}
	if p.rules == nil {
		p.rules = map[agentLanguage]*pronounce.Rules{}
	}
	maps.DeleteFunc(p.rules, func(old agentLanguage, _ *pronounce.Rules) bool { return old.agent.Value() == nil })
	profile := agent.Profile()
	p.rules[key] = pronounce.New(spoken.Locale{Language: language, Catalog: profile.Catalog}, profile.RespellingsFor(language), profile.Speaking.PauseAfter)
	return p.rules[key]
}
