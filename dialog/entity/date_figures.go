package entity

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"trunkline/language"
)

// figureDateParser reads dates that are only numbers, in the order that the locale gives them.
type figureDateParser struct {
	*sentence
	words     *language.Dates
	locale    *locale
	digits    *digitParser
	dayMonths *dayMonthParser
}

// withMarks reads "2027-03-09", "3/9/27" and "3/9".
func (p *figureDateParser) withMarks(i int, afterWeekday bool) dates {
	if !p.IsFigures(i) || !p.Joins(i+1, "/", "-", ".") {
		return dates{end: i}
	}
	endsRange := p.Is(i-1, "-") && p.Is(i+1, "/") // "5/6-5/9"
	if p.Glued(i) && p.IsFigures(i-2) && !endsRange {
		return dates{end: i}
	}
	first, mark, second := p.Word(i), p.Word(i+1), p.Word(i+2)
	end := i + 3
	if p.Joins(end, mark) {
		if p.Joins(end+2, mark) {
			return dates{end: i}
		}
		return dates{days: p.fromNumbers(i, first, second, p.Word(end+1)), end: end + 2}
	}
	if year, after := p.dayMonths.fullYear(end); after > end {
		return dates{days: p.fromNumbers(i, first, second, strconv.Itoa(year)), end: after}
	}
	switch {
	case mark == "." && p.Is(end, ".") && p.digits.integers.words.OrdinalStop: // "4.5."
		end++
	case mark == "-" && p.words.Hyphens && (afterWeekday || p.Follows(i, p.words.On)):
	case mark != "/" && p.isDayDotMonth(i):
	case afterWeekday && mark != "/": // "Friday 9-11" is as likely to give hours
		return dates{days: p.fromNumbers(i, first, second, ""), end: end, noYear: true, doubtful: true}
	case p.isWholeAnswer(i, end):
	case mark == "/" && !p.Has(i, p.words.NotDates) && (afterWeekday || p.Follows(i, p.words.BeforeWeekday.Set)) && len(first)+len(second) > 2:
	case mark != "/" || !p.dayMonths.countsNoThings(end) && mayBeFraction(first, second) || p.Has(i, p.words.NotDates):
		return dates{end: i}
	}
	return dates{days: p.fromNumbers(i, first, second, ""), end: end, noYear: true}
}

// isDayDotMonth reports whether the figures at token i are as in "el 22.04" or "dia 22-04", in a language whose decimals have no point.
func (p *figureDateParser) isDayDotMonth(i int) bool {
	month := p.Word(i + 2)
	isMonth := len(month) == 2 && month <= "12" && (month[0] == '0' || p.Is(i+1, "."))
	return isMonth && p.digits.integers.words.DecimalComma && p.Follows(i, p.words.The) && p.dayMonths.countsNoThings(i+3) && !p.Is(i+3, "%")
}

// mayBeFraction reports whether two numbers around a slash could count what follows them. "22/04" could not.
func mayBeFraction(first, second string) bool {
	return first[0] != '0' && second[0] != '0' && len(first)+len(second) < 4
}

// withoutMarks reads "27 1 1988", "2701 1988", "oh three oh nine twenty seven", or keys.
// The date must be a whole answer, or follow words that announce it, or end in a full year.
func (p *figureDateParser) withoutMarks(i int) dates {
	announced := p.Follows(i, p.words.FigureCues)
	if !p.asked && !announced && !p.dayMonths.def.NeedsYear || p.IsFigures(i-1) {
		return dates{end: i}
	}
	pieces, end := p.pieces(i)
	digits := strings.Join(pieces, "")
	if len(digits) < 3 {
		return dates{end: i}
	}
	surelyDate := announced || p.isWholeAnswer(i, end)
	endsInYear := p.dayMonths.isYear(end - 1)
	if !surelyDate && (!endsInYear || len(pieces) < 2 || p.Joins(i+1, "-", "/")) {
		return dates{end: i}
	}
	if p.dayMonths.isYearCutShort(end - 1) {
		return dates{end: end, partial: true}
	}
	days := p.divide(i, pieces, endsInYear)
	if days == nil && !surelyDate {
		return dates{end: i}
	}
	return dates{days: days, end: end, partial: days == nil && len(digits) < 8}
}

// withSpaces reads two short numbers and a full year that stand by themselves: "2 4 2009" or "2 / 4 / 2009".
func (p *figureDateParser) withSpaces(i int) dates {
	if !p.IsFigures(i) || p.Glued(i) || p.IsFigures(i-1) || len(p.Word(i)) > 2 {
		return dates{end: i}
	}
	second := p.SkipMark(i+1, "/", "-")
	year := p.SkipMark(second+1, "/", "-")
	if !p.IsFigures(second) || !p.IsFigures(year) || p.IsFigures(year+1) || second-i != year-second || !p.dayMonths.countsNoThings(year+1) {
		return dates{end: i}
	}
	days := p.fromNumbers(i, p.Word(i), p.Word(second), p.Word(year))
	if days == nil || len(p.Word(year)) != 4 {
		return dates{end: i}
	}
	return dates{days: days, end: year + 1}
}

func (p *figureDateParser) pieces(i int) (pieces []string, end int) {
	end = i
	for at := i; len(pieces) <= 8; at = p.digits.skipGap(end) {
		piece, after := p.piece(at, len(pieces))
		if after == at {
			break
		}
		pieces, end = append(pieces, piece), after
	}
	return pieces, end
}

// piece reads the number that has some others before it. Where a year must follow, a day or
// a month may be an ordinal, and a month may be misheard as a word: "14th 12 1946", "17 for 1913".
func (p *figureDateParser) piece(i, before int) (digits string, end int) {
	if p.dayMonths.def.NeedsYear && before < 2 {
		if nth := p.digits.integers.twoDigits(i); nth.ordinal && p.IsFigures(p.digits.skipGap(nth.end)) {
			return strconv.Itoa(nth.n), nth.end
		}
		if n, end := p.digits.words.SoundsLike.At(p.Stream, i); end > i && before == 1 && p.IsFigures(end) {
			return strconv.Itoa(n), end
		}
	}
	ways, end := p.digits.piece(i)
	if end == i {
		return "", i
	}
	if p.dayMonths.def.NeedsYear {
		return joinedTens.ReplaceAllString(ways[0], "$1$2$3$4"), end
	}
	return ways[0], end
}

// joinedTens matches the zero too many of a recogniser that writes "two thousand sixteen" as 20016, or "twenty seven oh five" as 20705.
var joinedTens = regexp.MustCompile(`^(?:(20)0([12]\d)|([23])0([1-9][01]\d))$`)

// divide finds a day, a month and a year in pieces of digits: as they were grouped, or else by their places.
func (p *figureDateParser) divide(i int, pieces []string, endsInYear bool) (days []time.Time) {
	if len(pieces) >= 3 {
		days = p.fromNumbers(i, pieces[0], pieces[1], strings.Join(pieces[2:], ""))
	}
	digits := strings.Join(pieces, "")
	if days == nil && (len(digits) == 8 || len(digits) == 6 && !endsInYear) {
		days = p.fromNumbers(i, digits[:2], digits[2:4], digits[4:])
	}
	if days == nil && len(digits) == 8 && len(pieces) == 1 {
		days = p.fromNumbers(i, digits[:4], digits[4:6], digits[6:])
	}
	if days == nil && len(digits) == 7 && len(pieces) > 1 && digits[0] != '0' { // either the day or the month has one digit
		days = append(p.fromNumbers(i, digits[:1], digits[1:3], digits[3:]), p.fromNumbers(i, digits[:2], digits[2:3], digits[3:])...)
	}
	return days
}

// fromNumbers makes a date, at token i, of three numbers as written, of which the third may be empty.
// The locale orders the day and the month, unless only one order makes a date.
func (p *figureDateParser) fromNumbers(i int, first, second, third string) []time.Time {
	a, _ := strconv.Atoi(first)
	b, _ := strconv.Atoi(second)
	c, _ := strconv.Atoi(third)
	if len(first) == 4 && isFullYear(a) && len(second) <= 2 && len(third) <= 2 {
		return validDay(a, b, c)
	}
	if len(first) > 2 || len(second) > 2 {
		return nil
	}
	today, toward := p.dayMonths.today, p.dayMonths.direction(i)
	resolve := func(month, day int) []time.Time {
		switch {
		case third == "":
			return inNearestYear(today, toward, month, day)
		case len(third) == 2:
			return inCentury(today, toward, c, month, day)
		case len(third) == 4 && isFullYear(c):
			return validDay(c, month, day)
		default:
			return nil
		}
	}
	monthFirst, certain := p.locale.monthFirst()
	if !monthFirst {
		a, b = b, a
	}
	days := resolve(a, b)
	if days == nil || !certain {
		days = append(days, resolve(b, a)...)
	}
	return days
}
