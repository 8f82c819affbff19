package entity

import (
	"math/big"
	"slices"
	"strconv"
	"strings"
)

// longestNumber bounds the figures of a number, so that arithmetic on it is cheap.
const longestNumber = 30

var (
	// pronounBefore and idiomAfter mark a "one" that counts nothing.
	pronounBefore = newSet("the, this, that, which, no, any, each, every, another, other, new, old, last, next, first, second, third, same, right, wrong")
	idiomAfter    = newSet("moment, second, sec, more thing")
	fractions     = phrases[string]{}.with("0.5", "half, half a, a half, one half").
			with("0.25", "a quarter, one quarter, a quarter of a, quarter of a").with("0.75", "three quarters, three quarters of a")
	collectives = phrases[int]{}.with(2, "a couple, a pair").with(6, "half a dozen").with(12, "a dozen")
	shortScales = phrases[int]{}.with(1e3, "k").with(1e6, "mn").with(1e9, "bn").with(12, "dozen, dozens")
)

// amount reads a number that may have a sign, a fraction and a scale: "minus 2.5 million".
func (s *scanner) amount(i int) (*big.Rat, int) {
	at := s.lang.minus.skip(s, i)
	if s.is(i, "-") && !s.token(i).glued && s.attached(i+1, figures) && s.token(i-1).class != figures {
		at = i + 1
	}
	decimal, end := s.unsigned(at)
	if end == at || len(decimal) > longestNumber {
		return nil, i
	}
	value, _ := new(big.Rat).SetString(decimal)
	if after := s.lang.andAHalf.skip(s, end); after > end {
		half := big.NewRat(1, 2)
		if scale, scaleEnd := s.lang.scales.at(s, end-1); scaleEnd == end {
			half.SetFrac64(int64(scale), 2) // "un millón y medio"
		}
		value, end = value.Add(value, half), after
	}
	for _, scales := range []phrases[int]{s.lang.scales, shortScales} {
		if scale, after := scales.at(s, end); after > end {
			value, end = value.Mul(value, big.NewRat(int64(scale), 1)), after
		}
	}
	if at > i {
		value.Neg(value)
	}
	return value, end
}

// unsigned reads a number and returns it in decimal.
func (s *scanner) unsigned(i int) (decimal string, end int) {
	if n, end := collectives.at(s, i); end > i && !s.lang.hundred.has(s, end) {
		return strconv.Itoa(n), end
	}
	if fraction, end := fractions.at(s, i); end > i && (s.lang.scales.has(s, end) || s.alone(i, end)) {
		return fraction, end
	}
	decimal, end = "0", i
	if w := s.spelled(i); w.end > i && !w.ordinal {
		decimal, end = strconv.Itoa(w.n), w.end
	} else if s.token(i).class == figures {
		decimal, end = s.written(i)
	} else if s.is(i, ".") && !s.token(i).glued && s.attached(i+1, figures) {
		return "0." + s.word(i+1), i + 2
	}
	if after := s.lang.point.skip(s, end); after > end && (end > i || !pronounBefore.before(s, i)) {
		if digits, digitsEnd := s.decimals(after); digitsEnd > after {
			return decimal + "." + digits, digitsEnd
		}
	}
	return decimal, end
}

// decimals reads the digits after a spoken point.
func (s *scanner) decimals(i int) (digits string, end int) {
	for end = i; len(digits) <= longestNumber; {
		if s.token(end).class == figures {
			digits, end = digits+s.word(end), end+1
		} else if w := s.under100(end); w.end > end && !w.ordinal {
			digits, end = digits+strconv.Itoa(w.n), w.end
		} else if s.isOh(end) {
			digits, end = digits+"0", end+1
		} else {
			break
		}
	}
	return digits, end
}

// written reads figures with their separators: "1,234.5" or "1.234,5". A lone
// mark before exactly three figures is read as the locale reads it.
func (s *scanner) written(i int) (decimal string, end int) {
	decimal, end = s.word(i), i+1
	separator := ""
	for groups := len(decimal) <= 3 && decimal[0] != '0'; groups && len(decimal) <= longestNumber; {
		mark, next := s.word(end), end+1
		if s.token(end).class == figures && s.decimalComma() {
			mark, next = " ", end
		} else if !s.joins(end, ",", ".", "'") {
			break
		}
		lakhs := len(s.word(next)) == 2 && mark == "," && s.joins(next+1, ",")
		isPoint := separator == "" && mark == s.decimalMark() && !s.joins(next+1, ",", ".")
		if len(s.word(next)) != 3 && !lakhs || isPoint || separator != "" && mark != separator {
			break
		}
		decimal, end, separator = decimal+s.word(next), next+1, mark
	}
	if s.joins(end, ".", ",", "*") {
		return decimal + "." + s.word(end+1), end + 2
	}
	return decimal, end
}

func (s *scanner) decimalComma() bool {
	if !s.lang.decimalComma {
		return false
	}
	region, _ := s.region()
	return !slices.Contains([]string{"MX", "US", "PR", "DO", "GT", "HN", "NI", "PA", "PE", "SV", "CH"}, region.String())
}

func (s *scanner) decimalMark() string {
	if s.decimalComma() {
		return ","
	}
	return "."
}

func formatDecimal(value *big.Rat) string {
	places, _ := value.FloatPrec()
	return value.FloatString(places)
}

func (s *scanner) numberAt(i int) hit {
	if n, end := s.lang.soundsLike.at(s, i); end > i && s.pause(0) == i && s.last(end) && s.env.Asked {
		return found(end, strconv.Itoa(n))
	}
	if past := max(s.ordinal(i).end, s.pastDateOrTime(i)); past > i {
		return hit{end: past}
	}
	value, end := s.amount(i)
	if end == i {
		return hit{}
	}
	if past := s.pastCompound(i, end); past > i {
		return hit{end: past}
	}
	if s.countsNothing(i, end) {
		return hit{}
	}
	if s.unfinished(end) {
		return hit{end: end + 1, partial: true}
	}
	if s.runsOn(i, end) {
		run := s.digitRun(i)
		return found(run.end, trimZeros(run.readings[0]))
	}
	return found(end, formatDecimal(value))
}

// pastDateOrTime passes over "May 5" or "7 pm", whose numbers count nothing.
func (s *scanner) pastDateOrTime(i int) int {
	if d := s.monthThenDay(i); d.days != nil {
		return d.end
	}
	if d := s.dayThenMonth(i); d.days != nil {
		return d.end
	}
	if c := s.clock(i); c.end > i && s.lang == lexicons["en"] && (c.certain || meridiems.has(s, c.end) && s.is(c.end, "am", "pm", "a", "p")) {
		return c.end
	}
	return i
}

// pastCompound returns the end of a code, time or address such as "B12" or
// "10:30" if the number from i to end is a part of one, or else i.
func (s *scanner) pastCompound(i, end int) int {
	inCode := s.token(i).class == figures && s.token(i).glued && s.token(i-1).class == letters ||
		s.attached(end, letters) && s.attached(end+1, figures)
	if !inCode && !s.joins(end, ":", "/", ".", ",", "-") {
		return i
	}
	for s.token(end).glued {
		end++
	}
	return end
}

func (s *scanner) countsNothing(i, end int) bool {
	if end > i+1 {
		return false
	}
	if s.is(i, "one") {
		return pronounBefore.before(s, i) || idiomAfter.has(s, end)
	}
	return s.lang.article.has(s, i) && (!s.env.Asked || s.is(end, "momento", "moment", "instant", "augenblick"))
}

// unfinished reports whether the text stops at a word, token i, that promises more of a number.
func (s *scanner) unfinished(i int) bool {
	afterScale := s.lang.hundred.has(s, i-1) || s.lang.scales.has(s, i-1)
	return (s.lang.point.has(s, i) || afterScale && s.lang.and.has(s, i)) && s.last(i+1)
}

// runsOn reports whether the words from i to end are only the first part of a number such as "two fifty" or "one oh five".
func (s *scanner) runsOn(i, end int) bool {
	if first := s.under100(i); first.end != end || s.lang.article.has(s, i) {
		return false
	}
	if s.isOh(end) {
		end++
	}
	next := s.under100(end)
	return next.end > end && !next.ordinal && !s.lang.article.has(s, end)
}

func trimZeros(digits string) string {
	return strings.TrimLeft(digits[:len(digits)-1], "0") + digits[len(digits)-1:]
}

func (s *scanner) ordinal(i int) whole {
	if w := s.marked(i, 9); w.ordinal {
		return w
	}
	if w := s.spelled(i); w.ordinal {
		return w
	}
	return whole{end: i}
}

var secondAsTime = newSet("a, one, per, every, split")

func (s *scanner) ordinalAt(i int) hit {
	if s.is(i, "second") && secondAsTime.before(s, i) {
		return hit{}
	}
	if w := s.ordinal(i); w.end > i {
		return found(w.end, strconv.Itoa(w.n))
	}
	w := s.marked(i, 9)
	if w.end == i {
		w = s.spelled(i)
	}
	if w.end > i && (s.alone(i, w.end) || s.env.Asked && s.is(i-1, "number", "option")) {
		return found(w.end, strconv.Itoa(w.n))
	}
	return hit{}
}

func sayNumber(s *scanner, value string) string {
	if !decimalPattern.MatchString(value) {
		return value
	}
	return strings.Replace(value, ".", s.decimalMark(), 1)
}
