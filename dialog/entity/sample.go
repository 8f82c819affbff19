package entity

import (
	"cmp"
	"regexp/syntax"
	"slices"
	"strings"
	"time"
)

// This file makes up answers, for tools that play a caller.

// Example is a value, and words in which a caller may give it.
type Example struct{ Words, Value string }

// Example returns words that Find reads as a value, in answer to a prompt. It reports false if the entity takes no such value.
// Given words of a caller's in place of a value, it returns them with the value that they have.
func (e *Entity) Example(value string, env Env) (Example, bool) {
	env.Asked = true
	var found []Example
	for _, words := range []string{value, e.Say(value, env)} {
		for _, match := range e.Find(words, env) {
			if match.Value == value || slices.Contains(match.Readings, value) {
				found = slices.Insert(found, 0, Example{words, value})
			} else if match.Value != "" {
				found = append(found, Example{words, match.Value})
			}
			if match.Value == value {
				return found[0], true
			}
		}
	}
	return append(found, Example{})[0], len(found) > 0
}

// Samples returns ordinary values of the entity and those at its bounds, or all the values of a list. Example says which of them it takes.
func (e *Entity) Samples(env Env) []string {
	day := func(after int) string { return env.Now.AddDate(0, 0, after).Format(time.DateOnly) }
	var values []string
	switch e.def.Type {
	case "list":
		for _, v := range e.def.Values {
			values = append(values, v.Value)
		}
	case "digits", "code", "regex":
		values = e.sampleCodes()
	case "date":
		values = []string{day(7), day(8), day(-7), "1985-06-15"}
	case "date_range":
		values = []string{day(7) + "/" + day(9), day(-9) + "/" + day(-7), e.def.Min + "/" + e.def.Max}
	case "time_range":
		values = []string{"14:00/16:00", e.def.Min + "/" + e.def.Max}
	case "address":
		values = []string{env.Lang().Addresses().Example}
	case "card_expiry":
		values = []string{env.Now.AddDate(2, 0, 0).Format("2006-01")}
	default:
		values = slices.Clone(fixedSamples[e.def.Type])
	}
	return slices.DeleteFunc(append(values, e.def.Min, e.def.Max), func(value string) bool { return value == "" })
}

// fixedSamples has telephone numbers that are set aside for fiction, and a card number that is for tests.
var fixedSamples = map[string][]string{
	"number": {"2", "3"}, "ordinal": {"2", "2nd", "2."}, "money": {"20", "35"}, "time": {"14:00", "15:30"}, "duration": {"PT30M", "P3D"},
	"phone": {"+14155550123", "+442079460123"}, "email": {"caller@example.com"}, "name": {"Alex Morgan"}, "yes_no": {"yes", "no"},
	"text": {"blue lantern", "green kettle"}, "card_number": {"4111111111111111"},
}

func (e *Entity) sampleCodes() []string {
	length := cmp.Or(e.def.MaxLength, max(e.def.MinLength, 6))
	if e.def.Pattern == "" {
		return []string{strings.Repeat("2468", length)[:length], strings.Repeat("7531", length)[:length]}
	}
	pattern, err := syntax.Parse(e.def.Pattern, syntax.Perl)
	if err != nil { // Compile has refused such a pattern
		return nil
	}
	var codes []string
	for repeats := 1; repeats <= length && len(codes) < 2; repeats++ {
		if code := matching(pattern, repeats); len(code) >= e.def.MinLength && len(code) <= longestCode {
			codes = append(codes, code)
		}
	}
	return codes
}

// matching returns a text that a pattern matches, in which each repetition is as near to a count as it may be.
func matching(pattern *syntax.Regexp, repeats int) string {
	switch pattern.Op {
	case syntax.OpLiteral:
		return string(pattern.Rune)
	case syntax.OpCharClass:
		return string(memberOf(pattern.Rune))
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return "7"
	case syntax.OpCapture, syntax.OpAlternate:
		return matching(pattern.Sub[0], repeats)
	case syntax.OpStar, syntax.OpPlus, syntax.OpRepeat:
		count := max(repeats, pattern.Min)
		if pattern.Op == syntax.OpRepeat && pattern.Max >= 0 {
			count = min(count, pattern.Max)
		}
		part := matching(pattern.Sub[0], repeats)
		return strings.Repeat(part, min(count, 1+longestCode/max(len(part), 1)))
	case syntax.OpConcat:
		var text strings.Builder
		for _, part := range pattern.Sub {
			text.WriteString(matching(part, repeats))
		}
		return text.String()
	}
	return ""
}

// memberOf picks a character from a class's ranges, if it can one that is hard to mistake for a word.
func memberOf(ranges []rune) rune {
	for _, liked := range "7Kk" {
		for i := 0; i < len(ranges); i += 2 {
			if ranges[i] <= liked && liked <= ranges[i+1] {
				return liked
			}
		}
	}
	return append(ranges, '7')[0]
}
