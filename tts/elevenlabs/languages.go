package elevenlabs

import (
	"cmp"
	"slices"
	"strings"

	"trunkline/language"
	"trunkline/tts"
)

// defaultVoice speaks every language of the model. The voices that were ElevenLabs' own defaults ended with 2026.
const defaultVoice = "hpp4J3VqNfWAUOO0d1Us"

// The languages of Multilingual v2, and those that the v2.5 models add.
const (
	v2Languages  = "ar bg cs da de el en es fi fil fr hi hr id it ja ko ms nl pl pt ro ru sk sv ta tr uk zh"
	v25Languages = v2Languages + " hu no vi"
)

// Speaks reports whether the configured model speaks a BCP 47 language.
func Speaks(config tts.Config, tag string) bool {
	languages := v25Languages
	switch config.Model {
	case "eleven_flash_v2", "eleven_turbo_v2":
		languages = "en"
	case "eleven_multilingual_v2":
		languages = v2Languages
	}
	return slices.Contains(strings.Fields(languages), code(tag))
}

// code returns ElevenLabs' name for a language.
func code(tag string) string {
	base := language.Code(tag)
	return cmp.Or(map[string]string{"nb": "no"}[base], base)
}
