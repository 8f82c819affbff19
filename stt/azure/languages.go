package azure

import "trunkline/stt"

// locales are those of real-time recognition.
var locales = stt.NewLanguages(`
	en-US en-GB en-AU en-CA en-GH en-HK en-IE en-IN en-KE en-NG en-NZ en-PH en-SG en-TZ en-ZA
	es-ES es-MX es-AR es-BO es-CL es-CO es-CR es-CU es-DO es-EC es-GQ es-GT es-HN es-NI es-PA es-PE es-PR es-PY es-SV es-US es-UY es-VE
	fr-FR fr-BE fr-CA fr-CH de-DE de-AT de-CH it-IT it-CH pt-BR pt-PT nl-NL nl-BE pl-PL
	ar-EG ar-AE ar-BH ar-DZ ar-IL ar-IQ ar-JO ar-KW ar-LB ar-LY ar-MA ar-OM ar-PS ar-QA ar-SA ar-SY ar-TN ar-YE
	af-ZA am-ET az-AZ bg-BG bn-IN bs-BA ca-ES cs-CZ cy-GB da-DK el-GR et-EE eu-ES fa-IR fi-FI fil-PH ga-IE gl-ES gu-IN he-IL hi-IN hr-HR
	hu-HU hy-AM id-ID is-IS ja-JP jv-ID ka-GE kk-KZ km-KH kn-IN ko-KR lo-LA lt-LT lv-LV mk-MK ml-IN mn-MN mr-IN ms-MY mt-MT my-MM nb-NO
	ne-NP pa-IN ps-AF ro-RO ru-RU si-LK sk-SK sl-SI so-SO sq-AL sr-RS sv-SE sw-KE sw-TZ ta-IN te-IN th-TH tr-TR uk-UA ur-IN uz-UZ vi-VN
	wuu-CN yue-CN zh-CN zh-HK zh-TW zu-ZA`)

// Speaks reports whether Azure recognises a language.
func Speaks(language string) bool { return locales.Has(language) }
