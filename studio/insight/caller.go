package insight

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/nyaruka/phonenumbers"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// subscriberDigits is how many digits end a public number in every way of writing it. Shorter numbers are extensions or ids.
const subscriberDigits = 6

var (
	// inBrackets finds the address in `Ann <ann@example.com>`.
	inBrackets = regexp.MustCompile(`<([^<>]+)>`)
	// scheme is what channels put before an address.
	scheme = regexp.MustCompile(`^(mailto|tel|sms|whatsapp|rcs|sips?):`)
)

// callerMatcher recognises one caller however they are written. Chats store a caller as their connector or page wrote it.
type callerMatcher struct {
	// e164 returns a number as calls arrive with it, reading a national one in the deployment's region. It leaves other text unchanged.
	e164    func(string) string
	address string // as bareAddress returns it
	number  string // e164 of address
	ending  string // the last digits of number, or empty if it is not a public number
}

func newCallerMatcher(written string, e164 func(string) string) callerMatcher {
	m := callerMatcher{e164: e164, address: bareAddress(written)}
	m.number = e164(m.address)
	if digits := strings.TrimPrefix(m.number, "+"); len(digits) > subscriberDigits && strings.Trim(digits, "0123456789") == "" {
		m.ending = digits[len(digits)-subscriberDigits:]
	}
	return m
}

func (m callerMatcher) matches(written string) bool {
	address := bareAddress(written)
	if address == m.address || address == m.number {
		return true
	}
	// Comparing the digits first spares nearly every stored caller the cost of parsing.
	if m.ending == "" || !strings.Contains(phonenumbers.NormalizeDigitsOnly(address), m.ending) {
		return false
	}
	number := m.e164(address)
	return number == m.number || isNationalForm(address, number, m.number) || isNationalForm(m.address, m.number, number)
}

// isNationalForm reports whether an address is a foreign number as it is dialled in its own country.
// atHome is e164 of the address. If that is a valid number, the address means that one and no other.
func isNationalForm(address, atHome, foreign string) bool {
	if local, err := phonenumbers.Parse(atHome, ""); strings.HasPrefix(address, "+") || err == nil && phonenumbers.IsValidNumber(local) {
		return false
	}
	want, err := phonenumbers.Parse(foreign, "")
	if err != nil || strings.ContainsFunc(address, unicode.IsLetter) {
		return false
	}
	got, err := phonenumbers.Parse(address, phonenumbers.GetRegionCodeForCountryCode(int(want.GetCountryCode())))
	return err == nil && phonenumbers.Format(got, phonenumbers.E164) == foreign
}

// bareAddress returns a caller in one letter case, with plain digits, and without a display name, a scheme or a SIP host.
func bareAddress(written string) string {
	address := strings.Map(plainRune, cases.Fold().String(norm.NFKC.String(written)))
	if found := inBrackets.FindStringSubmatch(address); found != nil {
		address = found[1]
	}
	address = strings.TrimSpace(address)
	prefix := scheme.FindString(address)
	address = strings.TrimSpace(address[len(prefix):])
	if strings.HasPrefix(prefix, "sip") {
		address, _, _ = strings.Cut(address, "@")
	}
	return address
}

// plainRune drops invisible characters, and turns other scripts' digits into ASCII.
func plainRune(r rune) rune {
	switch {
	case r <= unicode.MaxASCII:
		return r
	case unicode.Is(unicode.Cf, r):
		return -1
	case unicode.IsDigit(r):
		zero := r // Unicode keeps each script's digits in a run that starts with zero
		for unicode.IsDigit(zero - 1) {
			zero--
		}
		return '0' + (r-zero)%10
	}
	return r
}
