package language

import (
	"cmp"
	"strings"

	bcp47 "golang.org/x/text/language"
)

// usualCodes holds the code that a language's folder has, by the other codes that browsers and providers give it.
var usualCodes = map[string]string{"no": "nb", "iw": "he", "in": "id", "tl": "fil", "mo": "ro", "cmn": "zh"}

// Code returns a tag's language without its region: "en" for "en-GB", for "en_US" and for an empty tag, and "nb" for "no".
func Code(tag string) string {
	if end := strings.IndexAny(tag, "-_"); end >= 0 {
		tag = tag[:end]
	}
	code := strings.ToLower(tag)
	return cmp.Or(usualCodes[code], code, Default)
}

// widerTags returns a tag in its usual spelling, then those that it inherits from in CLDR, and last its code: es-MX, es-419, es.
func widerTags(tag string) []string {
	code := Code(tag)
	var tags []string
	for t := bcp47.Make(tag); !t.IsRoot(); t = t.Parent() {
		if _, rest, regional := strings.Cut(t.String(), "-"); regional {
			tags = append(tags, code+"-"+rest)
		}
	}
	return append(tags, code)
}
