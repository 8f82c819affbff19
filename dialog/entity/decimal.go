package entity

import (
	"math"
	"math/big"
	"strconv"

	"trunkline/internal/phrase"
	"trunkline/language"
)

// longestNumber bounds the figures of a number, so that arithmetic on it is cheap.
const longestNumber = 30

// decimalParser reads a number that may have a sign, a fraction and a scale: "minus 2.5 million".
type decimalParser struct {
	*sentence
	words      *language.Numbers
	currencies phrase.Set
	locale     *locale
	integers   *integerParser
	fractions  fractionParser
}

func newDecimalParser(s *search) *decimalParser {
	lang := s.locale.lang
	return &decimalParser{
		sentence: s.sentence, words: lang.Numbers(), currencies: lang.Money().Currencies.Set, locale: s.locale,
		integers: s.integers, fractions: fractionParser{s.sentence, lang.Numbers(), s.integers},
	}
}

func (p *decimalParser) read(i int) (*big.Rat, int) {
	if p.IsLetters(i) && !p.Has(i, p.words.Openers) {
		return nil, i
	}
	at := p.Skip(i, p.words.Minus)
	if p.isMinusSign(i) && p.gluedFigures(i+1) {
		at = i + 1
	}
	decimal, end := p.unsigned(at)
	if end == at || len(decimal) > longestNumber {
		return nil, i
	}
	value, _ := new(big.Rat).SetString(decimal)
	if part, after := p.fractions.afterWhole(end); after > end {
		if scale, scaleEnd := p.words.Scales.At(p.Stream, end-1); scaleEnd == end { // "un millón y medio"
			if own, ownEnd := p.words.Scales.At(p.Stream, after); ownEnd > after && own <= scale { // "a billion and a half million"
				scale, after = own, ownEnd
			}
			multiply(part, scale)
		}
		value.Add(value, part)
		end = after
	}
	end = p.applyScale(value, end)
	if at > i {
		value.Neg(value)
	}
	return value, end
}

// applyScale multiplies a value by any scale at token i.
func (p *decimalParser) applyScale(value *big.Rat, i int) (end int) {
	scale, end := p.scale(i)
	switch {
	case end == i:
	case scale < 100 && value.IsInt() && p.IsLetters(i-1): // "dozen" multiplies only the end of "three hundred and two dozen"
		small := new(big.Int).Mod(value.Num(), big.NewInt(100)).Int64()
		value.Add(value, big.NewRat(small*int64(scale-1), 1))
	case scale < 100 && value.Cmp(big.NewRat(100, 1)) >= 0:
		return i
	default:
		multiply(value, scale)
		if larger, after := p.words.Scales.At(p.Stream, end); scale == 1000 && larger > scale && larger <= 1e12 { // "2,5 mil millones"
			multiply(value, larger)
			scale, end = scale*larger, after
		}
	}
	if after := p.Skip(end, p.words.Fractions.AndAHalf); end > i && after > end { // "2 millones y medio"
		value.Add(value, big.NewRat(int64(scale), 2))
		return after
	}
	return end
}

func multiply(value *big.Rat, by int) { value.Mul(value, big.NewRat(int64(by), 1)) }

// isMinusSign reports whether token i is a hyphen that neither joins two words nor makes a range.
func (p *decimalParser) isMinusSign(i int) bool {
	return p.Is(i, "-") && p.mayOpenNumber(i) && !p.IsFigures(i-1)
}

// mayOpenNumber reports whether a mark at token i can begin a number, because it does not end what comes before it.
func (p *decimalParser) mayOpenNumber(i int) bool {
	return !p.Glued(i) || p.isCurrencySign(i-1) || p.Is(i-1, "(")
}

func (p *decimalParser) scale(i int) (scale, end int) {
	if scale, end := p.words.LetterScales.At(p.Stream, i); end > i && p.IsFigures(i-1) {
		billions := scale == 1e9 && p.Glued(i) && p.Joins(i-2, ".")                       // no seat or flat is "1.2b"
		if billions || p.InCapitals(i) && (p.Glued(i) || scale == 1e6 && p.endsAt(end)) { // "5 M" is a sum, but "5 B" is more often a seat or a flat
			return scale, end
		}
	}
	if scale, end := p.words.Scales.At(p.Stream, i); end > i {
		return scale, end
	}
	return p.words.ShortScales.At(p.Stream, i)
}

// unsigned reads a number without its sign and scale, and returns it in decimal.
func (p *decimalParser) unsigned(i int) (decimal string, end int) {
	fractions := &p.words.Fractions
	if n, end := p.words.Collectives.At(p.Stream, i); end > i && (n != math.Trunc(n) || !p.integers.isHundredOrScale(p.Skip(end, fractions.Of))) {
		return strconv.FormatFloat(n, 'f', -1, 64), end
	}
	if end := p.Skip(i, fractions.Half); end > i && (p.integers.isScale(end) || p.isWholeAnswer(i, end)) {
		return "0.5", end
	}
	if end := p.Skip(i, fractions.Quarter); end > i && p.integers.isScale(end) {
		return "0.25", end
	}
	if part, end := p.fractions.alone(i); end > i {
		return formatDecimal(part), end
	}
	switch whole := p.integers.inWords(i); {
	case whole.end > i && !whole.ordinal:
		decimal, end = strconv.Itoa(whole.n), whole.end
	case p.IsFigures(i):
		decimal, end = p.written(i)
	case p.Is(i, ".") && p.mayOpenNumber(i) && p.gluedFigures(i+1):
		return "0." + p.Word(i+1), i + 2
	case p.Follows(i, p.words.BeforePronoun): // "the point" is a noun
		return "", i
	default:
		decimal, end = "0", i
	}
	if after := p.Skip(end, p.words.Point); after > end {
		if places, placesEnd := p.decimalPlaces(after); placesEnd > after {
			return decimal + "." + places, placesEnd
		}
	}
	return decimal, end
}

// decimalPlaces reads the digits after a spoken point.
func (p *decimalParser) decimalPlaces(i int) (digits string, end int) {
	for end = i; len(digits) <= longestNumber; {
		number := p.integers.underHundred(end)
		if p.words.DecimalComma { // such languages say the places as one number: "tres coma ciento doce"
			number = p.integers.underThousand(end)
		}
		switch {
		case p.IsFigures(end):
			digits, end = digits+p.Word(end), end+1
		case number.end > end && !number.ordinal:
			digits, end = digits+strconv.Itoa(number.n), number.end
		case p.integers.isOh(end):
			digits, end = digits+"0", end+1
		default:
			return digits, end
		}
	}
	return digits, end
}

// written reads figures with their separators: "1,234.5" or "1.234,5".
// A lone mark before exactly three figures is read as the locale reads it.
func (p *decimalParser) written(i int) (decimal string, end int) {
	decimal, end = p.Word(i), i+1
	mayHaveGroups := len(decimal) <= 3 && decimal[0] != '0'
	separator := ""
	for mayHaveGroups && len(decimal) <= longestNumber {
		mark, next := p.Word(end), end+1
		if p.IsFigures(end) && (separator == " " || p.Word(end)[0] == '0' || p.words.DecimalComma || p.isSpacedInThrees(i)) {
			mark, next = " ", end
		} else if !p.Joins(end, ",", ".", "'") {
			break
		}
		isGroup := len(p.Word(next)) == 3 || len(p.Word(next)) == 2 && mark == "," && p.Joins(next+1, ",") // India writes 1,00,000
		isPoint := separator == "" && mark == p.locale.decimalMark() && !p.Joins(next+1, ",", ".")
		if !isGroup || isPoint || separator != "" && mark != separator {
			break
		}
		decimal, end, separator = decimal+p.Word(next), next+1, mark
	}
	if p.Joins(end, ".", ",", "*") {
		return decimal + "." + p.Word(end+1), end + 2
	}
	if p.Is(end, ",", ".") && p.Is(end+1, "-") && p.Glued(end) && p.Glued(end+1) && !p.gluedFigures(end+2) { // "42,-" has no cents
		return decimal, end + 2
	}
	return decimal, end
}

// isSpacedInThrees reports whether figures are grouped as in "1 234 567", which a list of numbers seldom is.
func (p *decimalParser) isSpacedInThrees(i int) bool {
	three := func(i int) bool { return p.IsFigures(i) && len(p.Word(i)) == 3 }
	if three(i) || p.IsFigures(i-1) || !three(i+1) {
		return false
	}
	return three(i+2) || p.isCurrencySign(i-1) && p.endsAt(i+2) || p.isWholeAnswer(i, p.Skip(i+2, p.currencies))
}

func formatDecimal(value *big.Rat) string {
	places, _ := value.FloatPrec()
	return value.FloatString(places)
}
