package records

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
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
	pointDecimal = regexp.MustCompile(`^-?(?:[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,14}|0)(?:\.\d+)?$`)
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

var grouping = strings.NewReplacer(" ", "", "\u00a0", "", "\u202f", "")

func bareNumber(text string) string { return strings.Trim(grouping.Replace(text), "$£€¥₹%") }

// decimalCommas finds the columns of a file in which "1.200" is over a thousand, because another value is like "12,5".
func (f *file) decimalCommas() map[string]bool {
	commas := map[string]bool{}
	for n, column := range f.columns {
		commas[column] = slices.ContainsFunc(f.rows, func(row []string) bool {
			return strings.Contains(row[n], ",") && commaDecimal.MatchString(bareNumber(row[n])) && !pointDecimal.MatchString(bareNumber(row[n]))
		})
	}
	return commas
}

// forComparison returns a field's value, with a decimal point if it is a number.
func (s *Source) forComparison(r Record, field string) string {
	if s.decimalCommas[field] && commaDecimal.MatchString(bareNumber(r[field])) {
		return withPoint(bareNumber(r[field]))
	}
	return r[field]
}

func withPoint(text string) string {
	return strings.Replace(strings.ReplaceAll(text, ".", ""), ",", ".", 1)
}
