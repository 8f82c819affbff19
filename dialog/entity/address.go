package entity

import (
	"regexp"
	"slices"
	"strings"

	"trunkline/language"
)

const (
	mostStreetWords = 6
	mostPlaceParts  = 4
)

// addressParser reads postal addresses, which it knows by their shape. It has no list of streets or towns.
type addressParser struct {
	*sentence
	words    *language.Addresses
	names    *language.Names
	dates    *language.Dates
	codes    *codeParser
	postcode language.Postcode
}

func hasAddresses(l *language.Language) bool { return !l.Addresses().Streets.Empty() }

func findAddresses(s *search) []Match {
	lang := s.locale.lang
	p := addressParser{s.sentence, lang.Addresses(), lang.Names(), lang.Dates(), newCodeParser(s), lang.Addresses().Postcodes[s.locale.country()]}
	return s.scan(p.addressAt)
}

func (p *addressParser) addressAt(i int) hit {
	if p.Glued(i) && !p.IsSymbol(i-1) {
		return hit{}
	}
	unit, at := p.unit(i)
	street, end, sure := p.street(p.SkipMark(at, ","))
	if street == "" {
		return hit{}
	}
	parts := []string{unit, street}
	if later, after := p.unit(p.SkipMark(end, ",")); later != "" {
		parts, end = append(parts, later), after
	}
	places, end, hasPostcode := p.places(end)
	if !sure && !hasPostcode {
		return hit{}
	}
	parts = slices.DeleteFunc(append(parts, places...), func(part string) bool { return part == "" })
	return found(end, strings.Join(parts, ", "))
}

// unit reads "flat 2b" or "apartment C".
func (p *addressParser) unit(i int) (unit string, end int) {
	at := p.Skip(i, p.words.Units)
	if at == i {
		return p.floor(i)
	}
	name := capitalise(p.Raw(i, at))
	at = p.Skip(p.SkipMark(at, "."), p.words.NumberWords)
	number, end := p.number(at, 1)
	if end == at {
		number, end = p.codes.letters.bareLetter(at)
	}
	if end == at {
		return "", i
	}
	return name + " " + number, end
}

// floor reads a floor that is given by its ordinal after a house's number, with any door: "3º B", "segundo izquierda".
func (p *addressParser) floor(i int) (floor string, end int) {
	end = p.codes.integers.ordinal(i).end
	if end == i || p.words.Doors.Empty() || i == 0 {
		return "", i
	}
	if after := p.Skip(end, p.words.Doors); after > end {
		end = p.Skip(after, p.words.Doors)
	} else if p.IsLetters(end) && len(p.Word(end)) == 1 && !p.Has(end, p.words.NotHouseLetters) {
		end++
	}
	return p.written(i, end), end
}

// number reads the number of a house or a flat, with any letter: "221B", "two twenty one b", "12-14". Its words may come in so many groups.
func (p *addressParser) number(i, groups int) (number string, end int) {
	const mostDigits = 6
	end = i
	for range groups {
		ways, after := p.codes.digits.piece(end)
		if after == end || p.codes.integers.inFigures(end, 3).ordinal || end == i && p.codes.integers.isOh(i) || end > i && p.IsFigures(end) && len(p.Word(end)) > 1 {
			break
		}
		number, end = number+ways[0], after
	}
	if end == i || len(number) > mostDigits {
		return "", i
	}
	if p.Joins(end, "-", "/") {
		number, end = number+p.Raw(end, end+2), end+2
	}
	isLetter := p.IsLetters(end) && len(p.Word(end)) == 1 && (p.Glued(end) || !p.Has(end, p.words.NotHouseLetters))
	if isLetter && !p.Has(end, p.words.Units) {
		number, end = number+strings.ToUpper(p.Word(end)), end+1
	} else if p.Has(end, p.words.HouseSuffixes) {
		number, end = number+" "+p.Word(end), end+1
	}
	return number, end
}

// street reads a street's name with the house's number before or after it. It is sure to be one if it has a number and
// a word such as "road". Without either, it counts only if a postcode follows.
func (p *addressParser) street(i int) (street string, end int, sure bool) {
	const mostGroups = 5
	number, at := p.number(p.Skip(i, p.words.NumberWords), mostGroups)
	if number == "" {
		at = i
	} else {
		at = p.SkipMark(at, ",")
	}
	name, end, hasKind := p.name(at, true)
	switch {
	case name == "" || !hasKind && !p.asked:
		return "", i, false
	case number != "":
		capitalised := p.Capitalised(at) && !p.InCapitals(at) && p.isWholeAnswer(i, end)
		return number + " " + name, end, hasKind || capitalised
	case !p.words.NumberLast:
		return name, end, false
	}
	number, after := p.number(p.Skip(p.SkipMark(end, ","), p.words.NumberWords), 1)
	if number == "" {
		return "", i, false
	}
	return name + " " + number, after, hasKind || p.Capitalised(at) && p.isWholeAnswer(i, after) && !p.Has(at, p.words.NotNames)
}

// name reads the words of a street or a place, and reports whether one of them names a kind of street.
// Where that word comes last, a street's name ends with it, or with a point of the compass after it.
func (p *addressParser) name(i int, isStreet bool) (name string, end int, hasKind bool) {
	end = i
	for at := i; at < i+mostStreetWords; {
		after := p.nameWord(at)
		kind := isStreet && p.isKind(at) && (at > i || !p.words.KindLast)
		if kind {
			after = max(at+1, p.Skip(at, p.words.Streets))
		}
		pastKind := hasKind && p.words.KindLast && !kind && !p.Has(at, p.words.Compass)
		link := p.Skip(at, p.words.Links)
		strayLink := link > at && at == i && !p.Has(i, p.words.Articles) && !p.Capitalised(i)
		if pastKind || strayLink || after == at && link == at {
			break
		}
		if link > at && !kind {
			at = link
			continue
		}
		hasKind, end, at = hasKind || kind, after, after
		if p.Is(at, ".") && p.Glued(at) && len(p.Word(at-1)) <= 3 && (!hasKind || !p.words.KindLast) { // "St. John's Road"
			at++
		}
	}
	if end == i {
		return "", i, false
	}
	return p.written(i, end), end, hasKind
}

func (p *addressParser) isKind(i int) bool {
	return p.Has(i, p.words.Streets) || slices.ContainsFunc(p.words.StreetEndings, func(ending string) bool { return strings.HasSuffix(p.Word(i), ending) })
}

// nameWord passes over a word that could be part of a name.
func (p *addressParser) nameWord(i int) int {
	if nth := p.codes.integers.inFigures(i, 3); nth.ordinal && p.words.KindLast {
		return nth.end
	}
	if p.codes.integers.underHundred(i).ordinal {
		return i + 1
	}
	if day := p.codes.integers.twoDigits(i); day.end > i && p.Follows(i, p.words.Streets) && !p.words.KindLast { // "Rua 25 de Abril"
		if at := p.Skip(day.end, p.dates.Of); p.Has(at, p.dates.Months.Set) {
			return at + 1
		}
	}
	if _, end := p.postcodeAt(i); end > i || !p.IsLetters(i) || p.gluedFigures(i+1) || p.Has(i, p.words.Units) || p.Has(i, p.words.NumberWords) {
		return i
	}
	if _, end := p.codes.digits.piece(i); end > i && !p.Capitalised(i) {
		return i
	}
	everyday := p.Has(i, p.names.NotNames) || p.Has(i, p.words.NotNames) || p.Has(i, p.answers.Thanks) || p.isPause(i)
	writtenAsName := p.Capitalised(i) && i > 0 && len(p.Word(i)) > 3 && !p.IsSymbol(i-1)
	if everyday && !writtenAsName && !p.Has(i, p.words.Compass) {
		return i
	}
	return i + 1
}

// written gives capitals to a name that has none.
func (p *addressParser) written(i, end int) string {
	words := strings.Fields(p.Raw(i, end))
	for n, word := range words {
		if n == 0 || !p.words.Links.Begins(word) {
			words[n] = capitalise(word)
		}
	}
	return strings.Join(words, " ")
}

// places reads the town, the region and the postcode that may follow a street. Words that nobody asked for must have a capital.
func (p *addressParser) places(i int) (parts []string, end int, hasPostcode bool) {
	end = i
	for range mostPlaceParts {
		at := p.Skip(p.SkipMark(p.SkipMark(end, "."), ","), p.words.PlaceCues)
		if postcode, after := p.postcodeAt(at); after > at && !hasPostcode {
			parts, end, hasPostcode = append(parts, postcode), after, true
			continue
		}
		place, after, _ := p.name(at, false)
		newSentence := p.Is(end, ".") && at == end+1 && len(p.Word(end-1)) > 3
		if after == at || newSentence || !p.asked && !p.Capitalised(at) || hasPostcode && !p.postcode.First {
			break
		}
		if hasPostcode && at == end {
			parts[len(parts)-1] += " " + place
		} else {
			parts = append(parts, place)
		}
		end = after
	}
	return parts, end, hasPostcode
}

// postcodeAt reads a postcode of the agent's country, written or spelled out.
func (p *addressParser) postcodeAt(i int) (postcode string, end int) {
	pattern := p.postcode.Pattern.Regexp
	if pattern == nil {
		return "", i
	}
	const longest = 10
	r := run{end: i}
	for at := i; r.readings == nil || len(r.readings[0]) < longest; at = p.SkipMark(r.end, "-") {
		ways, after, _ := p.codes.piece(at)
		if after == at {
			break
		}
		r.extend(ways...)
		r.end = after
		if n := slices.IndexFunc(r.readings, pattern.MatchString); n >= 0 && !p.gluedFigures(after) && !p.gluedLetters(after) {
			postcode, end = writePostcode(pattern, r.readings[n], p.postcode.Join), after
		}
	}
	return postcode, max(i, end)
}

func writePostcode(pattern *regexp.Regexp, code, join string) string {
	groups := slices.DeleteFunc(pattern.FindStringSubmatch(code)[1:], func(group string) bool { return group == "" })
	return strings.Join(groups, join)
}
