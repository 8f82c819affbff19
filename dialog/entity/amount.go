package entity

import (
	"math/big"
	"slices"
	"strconv"

	"trunkline/internal/numeral"
)

// longestNumber bounds the figures of a number, so that arithmetic on it is cheap.
const longestNumber = 30

const dozen = 12

var (
	halves       = newSet("half, half a, a half, one half")
	denominators = namesOfParts()
	collectives  = phrases[int]{}.with(2, "a couple, a pair").with(6, "half a dozen").with(12, "a dozen")
	shortScales  = phrases[int]{}.with(1e3, "k").with(1e6, "mn").with(1e9, "bn").with(dozen, "dozen, dozens")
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

func (s *scanner) scale(i int) (scale, end int) {
	if s.token(i).glued && s.is(i, "m", "b") && s.raw(i, i+1) != s.word(i) {
		return map[string]int{"m": 1e6, "b": 1e9}[s.word(i)], i + 1
	}
	if scale, end := s.lang.scales.at(s, i); end > i {
		return scale, end
	}
	return shortScales.at(s, i)
}

func namesOfParts() phrases[int] {
	parts := phrases[int]{}.with(2, "halves").with(4, "quarters").with(100, "hundredths").with(1000, "thousandths")
	for n := 3; n < 100; n++ {
		parts.with(n, numeral.Ordinal(uint64(n))+"s")
	}
	return parts
}

// fraction reads "three quarters", "a fifth" or "3/4", if it is less than one and has an exact decimal.
func (s *scanner) fraction(i int) (*big.Rat, int) {
	top := s.twoDigit(i)
	if s.is(i, "a") {
		top = whole{n: 1, end: i + 1}
	}
	bottom, end := denominators.at(s, top.end)
	if s.joins(top.end, "/") && !s.joins(top.end+2, "/") {
		bottom, _ = s.figure(top.end+1, 2)
		end = top.end + 2
	} else if top.n == 1 && s.is(top.end, "quarter", "fourth") {
		bottom, end = 4, top.end+1
	}
	if top.end == i || top.ordinal || top.n >= bottom || 1_000_000%bottom != 0 {
		return nil, i
	}
	return big.NewRat(int64(top.n), int64(bottom)), end
}

// addedFraction reads what follows a whole number: "and a half", "and three quarters" or "1/4".
func (s *scanner) addedFraction(i int) (*big.Rat, int) {
	if end := s.lang.andAHalf.skip(s, i); end > i {
		return big.NewRat(1, 2), end
	}
	at := s.skip(i, "and")
	if part, end := s.fraction(at); end > at && (at > i || s.token(i-1).class == figures && s.token(i).class == figures) && !s.lang.scales.has(s, end) {
		return part, end
	}
	return nil, i
}

// unsigned reads a number and returns it in decimal.
func (s *scanner) unsigned(i int) (decimal string, end int) {
	if n, end := collectives.at(s, i); end > i && !s.lang.hundred.has(s, end) {
		return strconv.Itoa(n), end
	}
	if end := halves.skip(s, i); end > i && (s.lang.scales.has(s, end) || s.alone(i, end)) {
		return "0.5", end
	}
	if part, end := s.fraction(i); end > i && s.token(i).class == letters {
		if after := s.skip(s.skip(end, "of"), "a"); s.lang.scales.has(s, after) {
			return formatDecimal(part), after
		}
		if s.token(end).class != letters {
			return formatDecimal(part), end
		}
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
		if s.token(end).class == figures && (separator == " " || s.word(end)[0] == '0' || s.decimalComma()) {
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
