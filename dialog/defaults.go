package dialog

import (
	"maps"
	"slices"

	"trunkline/language"
)

// Names of the standard responses that both kinds of agent use. An agent's
// file may reword these, and the other standard ones of a language's responses.yaml, under responses.
const (
	WelcomeResponse        = "welcome"
	FallbackResponse       = "fallback"
	ErrorResponse          = "error"
	GoodbyeResponse        = "goodbye"
	HandoverResponse       = "handover"
	NoTargetResponse       = "no_target"
	HandoverFailedResponse = "handover_failed"
	NoInputResponse        = "no_input"
	TimeUpResponse         = "time_up"
	ApologyResponse        = "apology"

	RecordingNoticeResponse  = "recording_notice"
	RecordingConsentResponse = "recording_consent" // its variable is key

	AutomatedCallResponse = "automated_call"
	VoicemailResponse     = "voicemail"
	ScreeningResponse     = "screening"
	DoNotCallResponse     = "do_not_call"
)

// defaultsIn holds a language's standard responses, marked with its code, and unmarked English for those that it lacks.
var defaultsIn = language.Derive(func(own *language.Language) map[string]Response {
	responses := map[string]Response{}
	for _, l := range []*language.Language{own.Catalog().For(language.Default), own} {
		for name, variants := range l.Responses().Standard {
			if len(variants) == 0 {
				continue
			}
			response := Plain(variants...)
			for i := range response {
				if l.Code != language.Default {
					response[i].Language = l.Code
				}
			}
			responses[name] = response
		}
	}
	return responses
})

func englishDefaults() map[string]Response { return defaultsIn(language.For(language.Default)) }

// StandardResponses returns the names of the responses that have defaults.
func StandardResponses() []string { return slices.Sorted(maps.Keys(englishDefaults())) }

// Standard returns a standard response for a language and channel: the
// author's, and the default for whatever the author's leaves out.
func (p *Profile) Standard(name, tag string, channel Channel) Response {
	own := p.Responses[name]
	switch {
	case name == WelcomeResponse && len(p.Welcome) > 0:
		own = p.Welcome
	case name == NoInputResponse && len(p.Listen.NoInput.Response) > 0:
		own = p.Listen.NoInput.Response
	case name == "comfort" && len(p.Comfort.Statements) > 0:
		own = p.Comfort.Statements
	}
	never := func(*Condition) bool { return false }
	standard := Response(defaultsIn(p.Catalog.For(tag))[name].variants(tag, channel, never))
	always := own.variants(tag, channel, never)
	switch {
	case len(own) == 0:
		return standard
	case len(always) == 0:
		standard = slices.Clone(standard)
		for i := range standard {
			standard[i].Language = "" // so as not to outrank the author's conditional versions
		}
		return slices.Concat(own, standard)
	case always[0].Language == "" && Base(tag) != Base(p.Language) && standard[0].Language != "":
		return slices.Concat(own, standard) // the author's unmarked words are in another language
	}
	return own
}
