package clause

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// leadsOn reports whether an abbreviation always has more of its sentence after it.
func leadsOn(word, lower string) bool {
	switch lower {
	case "mr", "mrs", "mx", "messrs", "prof", "capt", "lt", "sgt", "vs", "e.g", "i.e", "cf", "approx", "incl", "excl", "attn",
		"sra", "srta", "dra", "avda", "mme", "mlle", "bzw", "ca", "ggf", "inkl", "zzgl", "z.b", "d.h", "evtl":
		return word != "CA"
	}
	switch word {
	case "Ms", "Rev", "Gen", "Col", "Sen", "Gov", "Hon", "Mt", "Fr", "Hr":
		return true
	}
	return false
}

// mayEndSentence reports whether an abbreviation's stop can also be its sentence's.
func mayEndSentence(lower string) bool {
	switch lower {
	case "dr", "st", "ave", "av", "rd", "blvd", "ln", "ct", "pl", "hwy", "pkwy", "sq", "ste", "apt", "bldg", "fl", "rm", "str",
		"jr", "sr", "inc", "ltd", "co", "corp", "bros", "dept", "univ", "etc", "al", "usw", "ph.d", "esq", "ud", "uds",
		"jan", "feb", "mar", "apr", "jun", "jul", "aug", "sep", "sept", "oct", "nov", "dec",
		"mon", "tue", "tues", "wed", "thu", "thur", "thurs", "fri", "sat", "sun",
		"oz", "lb", "lbs", "ft", "mi", "hr", "hrs", "min", "mins", "sec", "yr", "yrs", "mo", "max", "est", "acct":
		return true
	}
	return false
}

// precedesNumber reports whether a word is an abbreviation when a number follows: "No. 5".
func precedesNumber(lower string) bool {
	switch lower {
	case "no", "nos", "nr", "núm", "ext", "tel", "ref", "fig", "vol", "pp", "art", "ch":
		return true
	}
	return false
}

// isInitials matches "J", "U.S" and "p.m", whose last stop has been taken off.
func isInitials(word string) bool {
	for part := range strings.SplitSeq(word, ".") {
		r, size := utf8.DecodeRuneInString(part)
		if size != len(part) || !unicode.IsLetter(r) {
			return false
		}
	}
	return true
}

// opensSentence reports whether a word starts sentences and is no part of a name or an address.
func opensSentence(word string) bool {
	switch word {
	case "I", "You", "He", "She", "It", "We", "They", "The", "A", "An", "This", "That", "These", "Those", "There", "Here",
		"My", "Your", "Our", "Their", "His", "Her", "Its", "Is", "Are", "Was", "Were", "Do", "Does", "Did", "Don", "Can", "Could",
		"Would", "Should", "Shall", "Will", "Have", "Has", "What", "When", "Where", "Which", "Who", "Why", "How", "If", "And", "But",
		"Or", "So", "Then", "Also", "However", "Otherwise", "For", "In", "On", "At", "To", "As", "After", "Before", "Once",
		"Please", "Thank", "Thanks", "Let", "Just", "Anything", "Yes", "Sorry", "See", "Call", "Press", "Say",
		"El", "Es", "Por", "Gracias", "Je", "Il", "Nous", "Vous", "Merci", "Ich", "Wir", "Sie", "Der", "Die", "Das", "Bitte":
		return true
	}
	return false
}

// followsOrdinal reports whether a German noun makes the number before it an ordinal: "3. März".
func followsOrdinal(word string) bool {
	switch word {
	case "Januar", "Februar", "März", "April", "Mai", "Juni", "Juli", "August", "September", "Oktober", "November", "Dezember",
		"Stock", "Etage", "Mal", "Klasse", "Quartal":
		return true
	}
	return false
}

func isNumberWord(word string) bool {
	switch strings.ToLower(word) {
	case "zero", "oh", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "hundred", "thousand", "million":
		return true
	}
	return false
}
