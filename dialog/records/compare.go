package records

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// compare orders two numbers or two texts. A number and a text, or an empty value, have no order.
func compare(a, b string) (order int, ordered bool) {
	x, aIsNumber := number(a)
	y, bIsNumber := number(b)
	if aIsNumber && bIsNumber {
		return cmp.Compare(x, y), true
	}
	return strings.Compare(strings.ToLower(a), strings.ToLower(b)), aIsNumber == bIsNumber && a != "" && b != ""
}

var (
	pointDecimal = regexp.MustCompile(`^-?(?:[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,14}|0)(?:\.\d+)?$|^-?\d(?:\.\d+)?[eE][-+]\d\d$`)
	serial       = regexp.MustCompile(`^\d{5}$`)
	isoDate      = regexp.MustCompile(`^\d{4}-\d\d-\d\d`)
	commaDecimal = regexp.MustCompile(`^-?(?:[1-9]\d{0,2}(?:\.\d{3})+|[1-9]\d{0,14}|0)(?:,\d+)?$`)
)

// number reads "1,200.50", "$5" or "12,5 €". Digits with a leading zero, or too many for a float, are a code.
func number(text string) (float64, bool) {
	text = bareNumber(text)
	switch {
	case pointDecimal.MatchString(text):
		text = strings.ReplaceAll(text, ",", "")
	case commaDecimal.MatchString(text):
		text = withPoint(text)
	default:
		return 0, false
	}
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil
}

func bareNumber(text string) string {
	return strings.Trim(strings.ReplaceAll(norm.NFKC.String(text), " ", ""), "$£€¥₹%")
}

func withPoint(text string) string {
	return strings.Replace(strings.ReplaceAll(text, ".", ""), ",", ".", 1)
}
