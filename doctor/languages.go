package doctor

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"trunkline/config"
	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/language"
	"trunkline/stt"
	"trunkline/tts"
)

// languageChecks say, for each language of each agent, which providers serve it and what its folder lacks. They ask no provider.
func (d doctor) languageChecks() (checks []check) {
	all, _ := d.Config.ReadAgents() // the check of the agents reports a failure
	add := func(name string, find func() (string, error)) {
		checks = append(checks, check{name, func(context.Context) (string, error) { return find() }})
	}
	for _, def := range all {
		for _, tag := range def.AllLanguages() {
			name := def.ID + " " + tag
			if def.Serves(dialog.Voice) {
				add(name, func() (string, error) { return d.recognisersOf(tag).verdict("heard") })
				add(name, func() (string, error) { return d.voicesOf(def, tag).verdict("spoken") })
			}
			if language.Code(tag) != language.Default && d.Config.Embeddings.Model == "" && def.Scripted() != nil {
				add(name, func() (string, error) {
					return "understood by wording alone, since the embedded model knows only English; embeddings names another", nil
				})
			}
		}
		for _, gap := range def.Gaps() {
			add("agent "+def.ID, func() (string, error) { return "", warn("%s", gap) })
		}
	}
	return checks
}

// coverage sorts a list's entries by whether they serve a language.
type coverage struct{ able, untold, unable []string }

func (c *coverage) add(name string, serves, known bool) {
	switch {
	case !serves:
		c.unable = append(c.unable, name)
	case known:
		c.able = append(c.able, name)
	default:
		c.untold = append(c.untold, name)
	}
}

// verdict fails if no entry serves the language, and warns if one does not, since a call then has fewer to fall back on.
func (c coverage) verdict(verb string) (string, error) {
	var parts []string
	if len(c.able) > 0 {
		parts = append(parts, verb+" by "+strings.Join(c.able, ", "))
	}
	if len(c.untold) > 0 {
		parts = append(parts, "may be "+verb+" by "+strings.Join(c.untold, ", ")+", whose languages are not known here")
	}
	if len(c.unable) == 0 {
		return strings.Join(parts, "; "), nil
	}
	text := strings.Join(append(parts, "not "+verb+" by "+strings.Join(c.unable, ", ")), "; ")
	if len(parts) == 0 {
		return "", errors.New(text)
	}
	return "", warn("%s", text)
}

// listsLanguages is false for the providers whose languages depend on a model, a region or a server.
func listsLanguages(provider string) bool { return provider != "google" && provider != "openai" }

func (d doctor) recognisersOf(tag string) (c coverage) {
	for i, entry := range d.Config.STT {
		serves, known := config.Recognises(entry, tag), listsLanguages(entry.Provider)
		if knowsOnlyEnglish(entry) {
			serves, known = language.Code(tag) == language.Default, true
		}
		c.add(entryName("stt", i, entry.Provider), serves, known)
	}
	return c
}

// knowsOnlyEnglish is true of the Whisper models that self-hosted servers name as "faster-whisper-small.en".
func knowsOnlyEnglish(entry stt.Config) bool {
	return entry.Provider == "openai" && strings.HasSuffix(entry.Model, ".en")
}

func (d doctor) voicesOf(def *agentfile.Definition, tag string) (c coverage) {
	voices := def.VoicesFor(tag)
	for i, entry := range d.Config.TTS {
		name, voice := entryName("tts", i, entry.Provider), cmp.Or(voices[entry.Provider], entry.Voice)
		serves, known := config.Speaks(entry, voices, tag), listsLanguages(entry.Provider)
		if code := kokoroLanguage(entry, voice); code != "" {
			serves, known = code == language.Code(tag), true
		}
		if voice != "" && (!serves || entry.Provider != "azure" && entry.Provider != "google") { // those two choose another voice where they must
			name += " as " + voice
		}
		c.add(name, serves, known)
	}
	return c
}

var kokoroVoice = regexp.MustCompile(`^([a-z])[fm]_`)

// kokoroLanguage returns the language that the first letter of a Kokoro voice stands for, or nothing for any other voice.
func kokoroLanguage(entry tts.Config, voice string) string {
	letter := kokoroVoice.FindStringSubmatch(voice)
	if letter == nil || !strings.Contains(strings.ToLower(entry.Model), "kokoro") {
		return ""
	}
	return map[string]string{"a": "en", "b": "en", "e": "es", "f": "fr", "h": "hi", "i": "it", "j": "ja", "p": "pt", "z": "zh"}[letter[1]]
}

// languageToTry returns English, or one of the agents' languages for a voice that does not speak it.
func (d doctor) languageToTry(entry tts.Config) string {
	tags := []string{"en-US"}
	all, _ := d.Config.ReadAgents()
	for _, def := range all {
		tags = append(tags, def.AllLanguages()...)
	}
	return tags[max(0, slices.IndexFunc(tags, func(tag string) bool { return config.Speaks(entry, nil, tag) }))]
}
