package dialog

import (
	"slices"
	"strings"

	"trunkline/language"
)

// Response is what an author wrote for one moment of a conversation. Of its
// versions, those that suit the moment best are variants, used in rotation.
type Response []Version

// Version is one wording of a Response: a reply, and any that follow it.
type Version struct {
	When     *Condition `yaml:"when,omitempty"`
	Language string     `yaml:"language,omitempty"`
	Channel  []Channel  `yaml:"channel,omitempty"`
	Reply    `yaml:",inline"`
	Also     []Reply `yaml:"also,omitempty"`
}

// Shorthand lets a reply, and so a version, be written as its text.
func (Reply) Shorthand() string { return "text" }

// Plain returns a response of text variants.
func Plain(variants ...string) Response {
	response := make(Response, len(variants))
	for i, text := range variants {
		response[i].Text = text
	}
	return response
}

func (v Version) replies() []Reply { return append([]Reply{v.Reply}, v.Also...) }

// variants returns the versions that suit best. The language counts most, then
// the first condition that holds, then the channel. The result may share r's memory.
func (r Response) variants(language string, channel Channel, holds func(*Condition) bool) []Version {
	var best []Version
	var condition *Condition
	bestRank := -1
	for i, v := range r {
		rank := v.rank(language, channel)
		if rank < 0 || rank < bestRank || (v.When != nil && !holds(v.When)) {
			continue
		}
		if bestRank/conditionRank == rank/conditionRank && v.When != nil && condition != nil && condition.source != v.When.source {
			continue
		}
		if rank > bestRank {
			best, bestRank, condition = slices.Clip(r[i:i+1]), rank, v.When
		} else {
			best = append(best, v)
		}
	}
	return best
}

const (
	channelRank = 1 << iota
	conditionRank
	baseLanguageRank
	exactLanguageRank
)

// rank is higher for a version that is more particular, and negative for one that does not apply.
func (v Version) rank(language string, channel Channel) int {
	rank := 0
	switch {
	case v.Language == "":
	case strings.EqualFold(v.Language, language):
		rank += exactLanguageRank
	case Base(v.Language) == Base(language):
		rank += baseLanguageRank
	default:
		return -1
	}
	if v.When != nil {
		rank += conditionRank
	}
	if slices.Contains(v.Channel, channel) {
		rank += channelRank
	} else if len(v.Channel) > 0 {
		return -1
	}
	return rank
}

// Spoken returns the texts that the response may say on a call with nothing filled in.
func (r Response) Spoken(language string) []string {
	versions := r.variants(language, Voice, func(*Condition) bool { return false })
	for _, v := range r {
		if v.When != nil && v.rank(language, Voice) >= 0 {
			versions = append(versions, v)
		}
	}
	var texts []string
	for _, v := range versions {
		for _, reply := range v.replies() {
			if reply.Text != "" && reply.WAV == nil && len(Variables(reply.Text)) == 0 {
				texts = append(texts, reply.Text)
			}
		}
	}
	return texts
}

// Base returns a language without its region: "en" for "en-US".
func Base(tag string) string {
	if tag == "" {
		return ""
	}
	return language.Code(tag)
}
