package azure

import (
	"cmp"
	"slices"
	"strings"

	"trunkline/language"
	"trunkline/tts"
)

// defaultVoices are those that Microsoft's SDK chooses. A language's usual locale comes before its others.
var defaultVoices = strings.Fields(`
	en-US-AvaMultilingualNeural en-GB-LibbyNeural en-AU-NatashaNeural en-CA-ClaraNeural en-IE-ConnorNeural en-IN-NeerjaNeural en-NZ-MitchellNeural en-ZA-LeahNeural
	es-ES-AlvaroNeural es-MX-DaliaNeural es-US-AlonsoNeural es-AR-ElenaNeural es-CL-CatalinaNeural es-CO-GonzaloNeural es-PE-AlexNeural
	fr-FR-DeniseNeural fr-CA-SylvieNeural fr-BE-CharlineNeural fr-CH-ArianeNeural
	de-DE-KatjaNeural de-AT-IngridNeural de-CH-JanNeural
	pt-BR-FranciscaNeural pt-PT-DuarteNeural
	nl-NL-ColetteNeural nl-BE-ArnaudNeural
	it-IT-IsabellaNeural pl-PL-AgnieszkaNeural
	zh-CN-XiaoxiaoNeural zh-HK-HiuMaanNeural zh-TW-HsiaoChenNeural
	ar-SA-HamedNeural bg-BG-BorislavNeural ca-ES-JoanaNeural cs-CZ-AntoninNeural cy-GB-AledNeural da-DK-ChristelNeural el-GR-AthinaNeural
	fi-FI-SelmaNeural he-IL-AvriNeural hi-IN-MadhurNeural hr-HR-GabrijelaNeural hu-HU-NoemiNeural id-ID-ArdiNeural ja-JP-NanamiNeural
	ko-KR-SunHiNeural nb-NO-PernilleNeural ro-RO-AlinaNeural ru-RU-SvetlanaNeural sk-SK-LukasNeural sv-SE-SofieNeural th-TH-PremwadeeNeural
	tr-TR-AhmetNeural uk-UA-OstapNeural vi-VN-HoaiMyNeural`)

// Speaks reports whether the configured voice, or else a default one, speaks a BCP 47 language.
// To ask about an agent's own voice, put that in config.Voice.
func Speaks(config tts.Config, tag string) bool {
	return voiceFor(config.Voice, tag) != ""
}

// voiceFor returns the chosen voice unless it is for another language, since Azure would then send no sound. It may return nothing.
func voiceFor(chosen, tag string) string {
	speaks := func(voice string) bool { return language.Code(voice) == language.Code(tag) }
	if chosen != "" && (speaks(chosen) || localeOf(chosen) == "" || isMultilingual(chosen)) {
		return chosen
	}
	at := slices.IndexFunc(defaultVoices, func(voice string) bool { return strings.EqualFold(localeOf(voice), tag) })
	if at < 0 {
		at = slices.IndexFunc(defaultVoices, speaks)
	}
	if at < 0 {
		return ""
	}
	return defaultVoices[at]
}

// localeOf returns the start of a name such as en-GB-LibbyNeural. A custom voice's name has none.
func localeOf(voice string) string {
	parts := strings.SplitN(voice, "-", 3)
	if len(parts) < 3 || len(parts[0]) > 3 {
		return ""
	}
	return parts[0] + "-" + parts[1]
}

func isMultilingual(voice string) bool {
	return strings.Contains(voice, "Multilingual") || strings.Contains(voice, ":Dragon")
}

// localeFor returns a language's locale, as SSML needs it.
func localeFor(tag string) string {
	return cmp.Or(localeOf(voiceFor("", tag)), tag)
}
