package entity

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/currency"

	"trunkline/internal/pattern"
)

// Definition is an entry of an agent file's entities.
type Definition struct {
	// Type is one of Builtins, "list" or "regex". Values imply a list, and a pattern a regex.
	Type string `yaml:"type,omitempty" json:"type,omitempty"`
	// Length, or MinLength and MaxLength, count the characters of digits or a code.
	Length    int `yaml:"length,omitempty" json:"length,omitempty"`
	MinLength int `yaml:"min_length,omitempty" json:"min_length,omitempty"`
	MaxLength int `yaml:"max_length,omitempty" json:"max_length,omitempty"`
	// Pattern is an RE2 expression: what a regex finds, or what the whole of
	// digits or a code (in capitals, without spaces) must match.
	Pattern string `yaml:"pattern,omitempty" json:"pattern,omitempty"`
	Values  Values `yaml:"values,omitempty" json:"values,omitempty"`
	// Min and Max bound a number, ordinal, amount, date or time, and are written as its values are. They cut a range short.
	Min string `yaml:"min,omitempty" json:"min,omitempty"`
	Max string `yaml:"max,omitempty" json:"max,omitempty"`
	// Prefer is "future" (the default) or "past": where a date lies that does not name its year.
	Prefer string `yaml:"prefer,omitempty" json:"prefer,omitempty"`
	// NeedsYear makes a date without its year only the beginning of one, as for a date of birth.
	NeedsYear bool `yaml:"needs_year,omitempty" json:"needs_year,omitempty"`
	// Currency is the only currency that money accepts, as an ISO 4217 code.
	Currency string `yaml:"currency,omitempty" json:"currency,omitempty"`
}

// Check reports each problem, with the path of its field within the definition, such as "length".
func (d Definition) Check(report func(path, problem string)) {
	d.Type = d.impliedType()
	kind, known := kinds[d.Type]
	if !known {
		report("type", fmt.Sprintf("%q is not one of %s", d.Type, strings.Join(typeNames(), ", ")))
		return
	}
	for _, name := range d.settings() {
		if !slices.Contains(kind.settings, name) {
			report(name, "does not apply to type "+d.Type)
		}
	}
	d.checkLength(report)
	d.checkPattern(report)
	d.checkRange(report)
	if d.Type == "list" {
		d.Values.check(report)
	}
	if d.Prefer != "" && d.Prefer != "past" && d.Prefer != "future" {
		report("prefer", "must be future or past")
	}
	if unit, err := currency.ParseISO(d.Currency); d.Currency != "" && (err != nil || unit.String() != d.Currency) {
		report("currency", "must be an ISO 4217 code, such as USD")
	}
}

func (d Definition) impliedType() string {
	switch {
	case d.Type == "" && len(d.Values) > 0:
		return "list"
	case d.Type == "" && d.Pattern != "":
		return "regex"
	default:
		return d.Type
	}
}

// settings names the fields that are set.
func (d Definition) settings() []string {
	var names []string
	for name, isSet := range map[string]bool{
		"length": d.Length != 0, "min_length": d.MinLength != 0, "max_length": d.MaxLength != 0,
		"pattern": d.Pattern != "", "values": len(d.Values) > 0, "min": d.Min != "", "max": d.Max != "",
		"prefer": d.Prefer != "", "needs_year": d.NeedsYear, "currency": d.Currency != "",
	} {
		if isSet {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func (d Definition) checkLength(report func(path, problem string)) {
	check := func(path string, n int) {
		if n < 0 || n > longestCode {
			report(path, fmt.Sprintf("must be from 1 to %d", longestCode))
		}
	}
	check("length", d.Length)
	check("min_length", d.MinLength)
	check("max_length", d.MaxLength)
	if d.Length != 0 && (d.MinLength != 0 || d.MaxLength != 0) {
		report("length", "cannot be given with min_length or max_length")
	}
	if d.MaxLength > 0 && d.MinLength > d.MaxLength {
		report("min_length", "is more than max_length")
	}
}

func (d Definition) checkPattern(report func(path, problem string)) {
	if d.Pattern == "" {
		if d.Type == "regex" {
			report("pattern", "is required for type regex")
		}
		return
	}
	for _, text := range []string{d.Pattern, anchored(d.Pattern)} {
		if _, err := pattern.Compile(text); err != nil {
			report("pattern", err.Error())
			return
		}
	}
}

func anchored(pattern string) string { return `^(?:` + pattern + `)$` }

func (d Definition) checkRange(report func(path, problem string)) {
	check := func(path, bound string) bool {
		example := d.boundExample(bound)
		if bound != "" && example != "" {
			report(path, "must be written like "+example)
		}
		return example == ""
	}
	minOK, maxOK := check("min", d.Min), check("max", d.Max)
	if minOK && maxOK && d.compare(d.Min, d.Max) > 0 {
		report("min", "is more than max")
	}
}

var decimalPattern = regexp.MustCompile(`^-?\d+(\.\d+)?$`)

// boundExample returns how a bound should look, or nothing if it is well written.
func (d Definition) boundExample(bound string) string {
	layout := map[string]string{"date": time.DateOnly, "date_range": time.DateOnly, "time": timeLayout, "time_range": timeLayout}[d.Type]
	if layout == "" && !decimalPattern.MatchString(bound) {
		return "12.5"
	}
	if _, err := time.Parse(layout, bound); layout != "" && (err != nil || len(bound) != len(layout)) {
		return layout
	}
	return ""
}

// compare orders two values: numbers by size, dates and times as text.
func (d Definition) compare(a, b string) int {
	x, xOK := new(big.Rat).SetString(a)
	y, yOK := new(big.Rat).SetString(b)
	if xOK && yOK {
		return x.Cmp(y)
	}
	return strings.Compare(a, b)
}

func (d Definition) inRange(value string) bool {
	if strings.Contains(value, "/") { // a range has been cut to the bounds
		return true
	}
	return (d.Min == "" || d.compare(value, d.Min) >= 0) && (d.Max == "" || d.compare(value, d.Max) <= 0)
}
