package cartesia

import (
	"cmp"
	"slices"
	"strings"

	"trunkline/language"
	"trunkline/tts"
)

// languages are those of Sonic 3 and later.
const languages = "ar bg bn cs da de el en es fi fr gu he hi hr hu id it ja ka kn ko ml mr ms nl no pa pl pt ro ru sk sv ta te th tl tr uk vi zh"

// nativeVoices are from Cartesia's public library, by locale or language. Any voice speaks any language, but with its own accent.
var nativeVoices = map[string]string{
	"en":    "f786b574-daa5-4673-aa0c-cbe3e8534c02",
	"de":    "3f4ade23-6eb4-4279-ab05-6a144947c4d5",
	"es":    "5c5ad5e7-1020-476b-8b91-fdcbe9cc313c",
	"fr":    "65b25c5d-ff07-4687-a04c-da2f43ef6fa9",
	"it":    "0e21713a-5e9a-428a-bed4-90d410b87f13",
	"nl":    "225ba8cf-9fc2-4371-a78c-fe38ba38898a",
	"pl":    "575a5d29-1fdc-4d4e-9afa-5a9a71759864",
	"pt":    "700d1ee3-a641-4018-ba6e-899dcadc9e2b",
	"pt-pt": "d4b44b9a-82bc-4b65-b456-763fce4c52f9",
}

// Speaks reports whether Cartesia speaks a BCP 47 language.
func Speaks(_ tts.Config, tag string) bool {
	return slices.Contains(strings.Fields(languages), code(tag))
}

// code returns Cartesia's name for a language.
func code(tag string) string {
	base := language.Code(tag)
	return cmp.Or(map[string]string{"nb": "no", "fil": "tl"}[base], base)
}

func defaultVoice(tag string) string {
	return cmp.Or(nativeVoices[strings.ToLower(tag)], nativeVoices[code(tag)], nativeVoices["en"])
}
