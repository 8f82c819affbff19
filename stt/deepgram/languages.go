package deepgram

import (
	"slices"
	"strings"

	"trunkline/stt"
)

const fluxEnglish, fluxMultilingual = "flux-general-en", "flux-general-multi"

var (
	english       = stt.NewLanguages("en")
	fluxLanguages = stt.NewLanguages("en es fr de hi ru pt ja it nl")
	nova2         = "en es fr de it pt nl pl bg ca cs da el et fi hi hu id ja ko lt lv ms no ro ru sk sv th tr uk vi zh zh-TW zh-HK"
	// languages holds what each model is known to recognise.
	languages = map[string]stt.Languages{
		"nova-2":           stt.NewLanguages(nova2),
		"nova-3":           stt.NewLanguages(nova2 + " ar be bn bs fa gu he hr kn mk mr sl sr ta te tl ur"),
		"nova-2-phonecall": english,
		"nova-3-medical":   english,
		"flux":             fluxLanguages,
		fluxEnglish:        english,
		fluxMultilingual:   fluxLanguages,
	}
)

// Speaks reports whether a config's model recognises a language. A model that is not known is taken to.
func Speaks(config stt.Config, language string) bool {
	known, ok := languages[strings.TrimSuffix(modelOf(config), "-general")]
	return !ok || known.Has(language)
}

// novaLanguage drops a region that Deepgram does not tell apart, since it refuses unknown tags.
func novaLanguage(tag string) string {
	regional := []string{"en-US", "en-GB", "en-AU", "en-IN", "en-NZ", "es-419", "fr-CA", "de-CH", "nl-BE", "pt-BR", "pt-PT", "zh-CN", "zh-TW", "zh-HK"}
	if slices.Contains(regional, tag) {
		return tag
	}
	base, _, _ := strings.Cut(tag, "-")
	if base == "nb" {
		return "no"
	}
	return base
}
