package models

import "strings"

// SameLanguage reports whether two tags, such as en-GB and en_US, name one language.
func SameLanguage(a, b string) bool {
	return strings.EqualFold(primaryTag(a), primaryTag(b))
}

func primaryTag(tag string) string {
	if end := strings.IndexAny(tag, "-_"); end >= 0 {
		return tag[:end]
	}
	return tag
}
