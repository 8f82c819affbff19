// Package callerid tells a caller's real number from what networks send in
// place of one that is withheld. Many strangers share each of those stand-ins,
// so one must never be stored or used as an identity. It has no goroutines.
package callerid

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/nyaruka/phonenumbers"
)

// WithheldKey names the start context value that is "true" for a withheld caller.
const WithheldKey = "caller_withheld"

var (
	// hiddenWords say that the caller chose to hide.
	hiddenWords = []string{"anonymous", "anonym", "anonyme", "anonimo", "anónimo", "restricted", "private", "withheld", "blocked", "hidden", "suppressed"}
	// missingWords say that the network has no identity to give. Asterisk sends its own name.
	missingWords = []string{"unknown", "unavailable", "notavailable", "outofarea", "no", "none", "null", "payphone", "asterisk"}
	// spelledWords are ANONYMOUS, RESTRICTED, UNAVAILABLE, UNKNOWN and BLOCKED on a keypad, as Twilio and older carriers send them.
	spelledWords = []string{"266696687", "7378742833", "86282452253", "8656696", "2562533"}
)

// Withheld reports whether id stands in for a caller's identity. It takes a
// number or user name as it was received, alone or in a sip:, tel: or client: address.
func Withheld(id string) bool {
	user, host := splitAddress(strings.ToLower(strings.TrimSpace(id)))
	if strings.HasPrefix(host, "anonymous.invalid") {
		return true
	}
	if strings.ContainsFunc(user, unicode.IsLetter) {
		return HiddenName(user) || slices.Contains(missingWords, keyWord(user))
	}
	digits := phonenumbers.NormalizeDigitsOnly(user)
	return digits != "" && (spellsWord(digits) || isFiller(digits))
}

// HiddenName reports whether a display name says that its caller hides, whatever
// number comes with it. "Unknown" does not: carriers send it for a number that has no listed name.
func HiddenName(name string) bool {
	return slices.Contains(hiddenWords, keyWord(strings.ToLower(name)))
}

// Screen returns the caller and the start context of a call whose parameters
// name the caller as "from". A stand-in is left out of both.
func Screen(parameters map[string]string) (caller string, context map[string]string) {
	context = maps.Clone(parameters)
	for name, value := range parameters {
		namesCaller := strings.EqualFold(name, "from") || strings.EqualFold(name, "caller")
		if namesCaller && Withheld(value) {
			delete(context, name)
			context[WithheldKey] = "true"
		}
	}
	return context["from"], context
}

// User returns the number or user name in a sip:, tel: or client: address, or one that stands alone.
func User(address string) string {
	user, _ := splitAddress(strings.TrimSpace(address))
	return user
}

func splitAddress(address string) (user, host string) {
	address = address[strings.LastIndexByte(address, '<')+1:]
	user, host, _ = strings.Cut(strings.TrimSuffix(address, ">"), "@")
	user, _, _ = strings.Cut(user, ";")
	return user[strings.LastIndexByte(user, ':')+1:], host
}

// keyWord reduces a label such as "Private Number" or "no-caller-id" to the word that carries its meaning.
func keyWord(label string) string {
	words := strings.FieldsFunc(label, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	word := strings.Join(words, "")
	for _, noun := range []string{"callerid", "caller", "call", "number", "user"} {
		word = strings.TrimSuffix(strings.TrimPrefix(word, noun), noun)
	}
	return word
}

// spellsWord allows for a switch that has put a dialling prefix before the digits.
func spellsWord(digits string) bool {
	return slices.ContainsFunc(spelledWords, func(word string) bool {
		prefix, spelled := strings.CutSuffix(digits, word)
		return spelled && slices.Contains([]string{"", "1", "00", "011"}, prefix)
	})
}

// isFiller reports whether digits only fill a field: zeros, or one digit
// repeated to a public number's length, perhaps after a country code.
func isFiller(digits string) bool {
	const shortestNumber = 7
	repeated := func(digits string) bool {
		return len(digits) >= shortestNumber && strings.Trim(digits, digits[:1]) == ""
	}
	if strings.Trim(digits, "0") == "" || repeated(digits) {
		return true
	}
	if !repeated(digits[max(0, len(digits)-shortestNumber):]) {
		return false // which spares nearly every call the cost of parsing
	}
	number, err := phonenumbers.Parse("+"+digits, "")
	return err == nil && repeated(phonenumbers.GetNationalSignificantNumber(number)) && !phonenumbers.IsValidNumber(number)
}
