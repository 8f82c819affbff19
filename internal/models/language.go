package models

import "strings"

// SameLanguage reports whether two tags, such as en-GB and en_US, name one language.
func SameLanguage(a, b string) bool { return Language(a) == Language(b) }

// Language returns the code of a tag's language, such as en. No tag means English.
func Language(tag string) string {
	if tag == "" {
		return "en"
	}
	if end := strings.IndexAny(tag, "-_"); end >= 0 {
		tag = tag[:end]
	}
	return strings.ToLower(tag)
}
