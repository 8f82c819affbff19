package extract

import (
	"regexp"
	"strconv"
	"strings"
)

// listLevels is how deep a Word list can be.
const listLevels = 9

// bullet is the label of an item that has no number.
const bullet = "-"

// listLevel says how the items at one depth are numbered (ECMA-376 part 1, §17.9).
type listLevel struct {
	format  string // as DOCX names it
	pattern string // in which %1 stands for the number at the first level
	start   int
	legal   bool // all its numbers are in figures
	// keptFrom is the first of the levels above whose items do not restart this one.
	keptFrom int
}

// listDefinition holds the count, which all the lists that are made from it share.
type listDefinition struct {
	levels [listLevels]*listLevel
	counts [listLevels]int
	begun  [listLevels]bool
}

// list is what a paragraph names: a definition, and what it changes of that.
type list struct {
	*listDefinition
	overrides [listLevels]*listLevel
	restarts  [listLevels]*int // the number of its first item at a level
}

func (l *list) level(depth int) listLevel {
	switch {
	case l.overrides[depth] != nil:
		return *l.overrides[depth]
	case l.levels[depth] != nil:
		return *l.levels[depth]
	}
	return listLevel{format: "bullet"}
}

var levelNumber = regexp.MustCompile(`%[1-9]`)

// next counts an item, and returns its label. The list is nil if the document does not define it.
func (l *list) next(depth int) string {
	if l == nil || l.listDefinition == nil || depth < 0 || depth >= listLevels {
		return bullet
	}
	l.count(depth)
	level := l.level(depth)
	if level.format == "bullet" {
		return bullet
	}
	return strings.TrimSpace(levelNumber.ReplaceAllStringFunc(level.pattern, func(place string) string {
		of := int(place[1] - '1')
		if level.legal {
			return strconv.Itoa(l.counts[of])
		}
		return numeral(l.counts[of], l.level(of).format)
	}))
}

func (l *list) count(depth int) {
	for n := range listLevels {
		switch level := l.level(n); {
		case n > depth:
			l.begun[n] = l.begun[n] && depth >= level.keptFrom
		case n == depth && l.restarts[n] != nil:
			l.counts[n], l.begun[n], l.restarts[n] = *l.restarts[n], true, nil
		case !l.begun[n]:
			l.counts[n], l.begun[n] = level.start, true
		case n == depth:
			l.counts[n]++
		}
	}
}

// largestNumeral bounds the length of a number in letters.
const largestNumeral = 780

// numeral writes a number in figures, unless its format has Latin letters.
func numeral(n int, format string) string {
	letters := ""
	switch {
	case format == "none":
		return ""
	case format == "decimalZero" && 0 <= n && n < 10:
		return "0" + strconv.Itoa(n)
	case n < 1 || n > largestNumeral:
		return strconv.Itoa(n)
	case format == "upperLetter" || format == "lowerLetter":
		letters = strings.Repeat(string(rune('A'+(n-1)%26)), 1+(n-1)/26)
	case format == "upperRoman" || format == "lowerRoman":
		letters = roman(n)
	default:
		return strconv.Itoa(n)
	}
	if strings.HasPrefix(format, "lower") {
		return strings.ToLower(letters)
	}
	return letters
}

func roman(n int) (letters string) {
	signs := strings.Fields("D CD C XC L XL X IX V IV I")
	for i, worth := range []int{500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1} {
		letters += strings.Repeat(signs[i], n/worth)
		n %= worth
	}
	return letters
}
