package entity

import (
	"math/big"
	"slices"
	"strconv"
)

// longestNumber bounds the figures of a number, so that arithmetic on it is cheap.
const longestNumber = 30

const dozen = 12

var (
	halves      = newSet("half, half a, a half, one half")
	collectives = phrases[int]{}.with(2, "a couple, a pair").with(6, "half a dozen").with(12, "a dozen")
	// letterScales are more often units or parts of an address, unless they are capitals.
	letterScales = phrases[int]{}.with(1e6, "m, mm").with(1e9, "b")
	shortScales  = phrases[int]{}.with(1e3, "k").with(1e6, "mn, mil").with(1e9, "bn").with(dozen, "dozen, dozens, doz, dozs, dz, dzs")
)

// amount reads a number that may have a sign, a fraction and a scale: "minus 2.5 million".
func (s *scanner) amount(i int) (*big.Rat, int) {
	if s.token(i).class == letters && !s.lang.opensNumber[s.word(i)] {
		return nil, i
	}
	at := s.lang.minus.skip(s, i)
	if s.is(i, "-") && s.opens(i) && s.attached(i+1, figures) && s.token(i-1).class != figures {
		at = i + 1
	}
	decimal, end := s.unsigned(at)
	if end == at || len(decimal) > longestNumber {
		return nil, i
	}
	value, _ := new(big.Rat).SetString(decimal)
	if part, after := s.addedFraction(end); after > end {
		if scale, scaleEnd := s.lang.scales.at(s, end-1); scaleEnd == end {
			part.Mul(part, big.NewRat(int64(scale), 1)) // "un millón y medio"
		}
		value, end = value.Add(value, part), after
	}
	if scale, after := s.scale(end); after > end && (scale != dozen || value.Cmp(big.NewRat(100, 1)) < 0) {
		value, end = value.Mul(value, big.NewRat(int64(scale), 1)), after
	}
	if at > i {
		value.Neg(value)
	}
	return value, end
}

// opens reports whether a mark at token i can begin a number, and does not end what comes before it.
func (s *scanner) opens(i int) bool { return !s.token(i).glued || s.is(i-1, "$", "£", "€", "(") }

func (s *scanner) scale(i int) (scale, end int) {
	if scale, end := letterScales.at(s, i); end > i && s.token(i-1).class == figures {
		capital, glued := s.raw(i, end) != s.word(i), s.token(i).glued
		if capital && (glued || s.is(i, "m") && s.last(end)) || glued && s.is(i, "b") && s.joins(i-2, ".") {
			return scale, end
		}
	}
	if scale, end := s.lang.scales.at(s, i); end > i {
		return scale, end
	}
	return shortScales.at(s, i)
}

// unsigned reads a number and returns it in decimal.
func (s *scanner) unsigned(i int) (decimal string, end int) {
	if n, end := collectives.at(s, i); end > i && !s.lang.hundred.has(s, s.skip(end, "of")) && !s.lang.scales.has(s, s.skip(end, "of")) {
		return strconv.Itoa(n), end
	}
	if end := halves.skip(s, i); end > i && (s.lang.scales.has(s, end) || s.alone(i, end)) {
		return "0.5", end
	}
	if s.is(i, "quarter") && s.lang.scales.has(s, i+1) {
		return "0.25", i + 1
	}
	if part, end := s.loneFraction(i); end > i {
		return formatDecimal(part), end
	}
	decimal, end = "0", i
	if w := s.spelled(i); w.end > i && !w.ordinal {
		decimal, end = strconv.Itoa(w.n), w.end
	} else if s.token(i).class == figures {
		decimal, end = s.written(i)
	} else if s.is(i, ".") && s.opens(i) && s.attached(i+1, figures) {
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
		if s.token(end).class == figures && (separator == " " || s.word(end)[0] == '0' || s.decimalComma() || s.inThrees(i)) {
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

// inThrees reports whether figures are grouped with spaces as in "1 234 567", which a list of numbers seldom is.
func (s *scanner) inThrees(i int) bool {
	three := func(i int) bool { return s.token(i).class == figures && len(s.word(i)) == 3 }
	if three(i) || s.token(i-1).class == figures || !three(i+1) {
		return false
	}
	return three(i+2) || s.is(i-1, "$", "£", "€") && s.last(i+2) || s.alone(i, currencyNames.skip(s, i+2))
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
