package body

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// A signature, with the notices below it, has at most so many lines and bytes.
	maxSignatureLines, maxSignatureBytes = 60, 6000
	// maxDetail is the most characters in a line of a name, a title or an address.
	maxDetail = 100
)

var (
	delimiter  = regexp.MustCompile(`^\s*(--|__|—)$`)
	postscript = regexp.MustCompile(`(?i)^\s*(p\.? ?)+s\b|^\s*n\.?b\b`)
	link       = regexp.MustCompile(`<?(https?://|www\.|mailto:)\S+`)
	phone      = regexp.MustCompile(`(\d[ ().-]{0,2}){9}`)
	figure     = regexp.MustCompile(`\d{3}`)
)

// cutSignature divides a message's lines. To lose a writer's words is worse than to keep a signature, so
// a question, a postscript or an order number stays with the message even if it stands below the name.
func (w *Words) cutSignature(lines []string, name string) (own, signature []string) {
	first := slices.IndexFunc(lines, func(line string) bool { return !isBlank(line) })
	if first < 0 {
		return nil, nil
	}
	for start := max(first, earliestSignature(lines)); start < len(lines); start++ {
		rest := lines[start:]
		marked := delimiter.MatchString(rest[0]) && start > first
		if !marked && !w.isFooter(rest) && (start == first || !w.closes(rest, name) && !isSigned(lines[:start], rest, name)) {
			continue
		}
		if kept, removed, plausible := w.sift(rest, marked); plausible {
			return append(lines[:start:start], kept...), removed
		}
	}
	end := len(lines)
	for end > first+1 && (isBlank(lines[end-1]) || rule.MatchString(lines[end-1])) {
		end--
	}
	return lines[:end], nil
}

func earliestSignature(lines []string) int {
	size := 0
	for i, line := range slices.Backward(lines) {
		size += len(line)
		if size > maxSignatureBytes || len(lines)-i > maxSignatureLines {
			return i + 1
		}
	}
	return 0
}

// isFooter reports whether lines begin with something that a phone or a company's server adds.
func (w *Words) isFooter(lines []string) bool {
	line := link.ReplaceAllString(lines[0], "")
	fromPhone := len(line) < maxDetail && len(strings.Fields(line)) <= 8 && !strings.ContainsAny(line, ",?") && w.sentFrom.begin(line)
	return fromPhone || w.isLegal(paragraph(lines))
}

func (w *Words) isLegal(paragraph []string) bool {
	text := strings.Join(paragraph, " ")
	return len(text) > maxDetail && w.legal.count(text) >= 3 && w.legal.count(paragraph[0]) > 0
}

// paragraph returns the lines up to the first blank one.
func paragraph(lines []string) []string {
	if end := slices.IndexFunc(lines, isBlank); end >= 0 {
		return lines[:end]
	}
	return lines
}

// closes reports whether lines begin with a closing and a name.
func (w *Words) closes(lines []string, name string) bool {
	line := strings.TrimSpace(lines[0])
	if line == "" || len(line) > maxDetail {
		return false
	}
	if w.closings.has(line) {
		next := firstWords(lines[1:])
		return next == "" || isName(next) || isOwnName(next, name) || delimiter.MatchString(next) || w.isFooter([]string{next})
	}
	closing, signed, _ := strings.Cut(line, ",")
	return w.closings.has(closing) && isOwnName(signed, name)
}

// isSigned reports whether the sender's name begins a signature that has no closing. It may instead be an answer, or
// head a postal address. So a sentence must end above it, and anything below it must have a way to reach them.
func isSigned(above, lines []string, name string) bool {
	if len(lines[0]) > maxDetail || !isOwnName(lines[0], name) {
		return false
	}
	last, _ := utf8.DecodeLastRuneInString(lastWords(above))
	below := join(lines[1:])
	return strings.ContainsRune(".!?)。！？", last) && (below == "" || link.MatchString(below) || address.MatchString(below) || phone.MatchString(below))
}

// isName reports whether a line could be a person's name: a few words that begin with capitals, where their script has any.
func isName(line string) bool {
	line, _, _ = strings.Cut(strings.ReplaceAll(line, "|", ","), ",")
	words := strings.Fields(strings.Trim(line, " -–—~*_"))
	if len(words) == 0 || len(words) > 4 || strings.ContainsAny(line, "0123456789?!:") {
		return false
	}
	lower := func(word string) bool {
		r, _ := utf8.DecodeRuneInString(word)
		return unicode.IsLower(r)
	}
	return !lower(words[0]) && !lower(words[len(words)-1])
}

// isOwnName reports whether a line is made of the sender's names.
func isOwnName(line, name string) bool {
	words, names := strings.Fields(fold(line)), fold(name)
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(names, " "+word+" ") })
}

// sift takes out of a signature what is not part of one. Unless it is marked as a signature, it is not plausible if prose follows.
func (w *Words) sift(lines []string, marked bool) (kept, removed []string, plausible bool) {
	for i := 0; i < len(lines); i++ {
		whole, line := paragraph(lines[i:]), link.ReplaceAllString(lines[i], "")
		switch {
		case len(whole) == 0, delimiter.MatchString(line), rule.MatchString(line):
		case w.isLegal(whole):
			i += len(whole) - 1
		case postscript.MatchString(line):
			kept = append(append(kept, ""), whole...)
			i += len(whole) - 1
		case figure.MatchString(line) && w.references.count(line) > 0:
			kept = append(kept, lines[i])
		case !marked && isProse(line) && !w.isFooter(lines[i:i+1]):
			return nil, nil, false
		case strings.ContainsAny(line, "?？"):
			kept = append(append(kept, ""), whole...)
			i += len(whole) - 1
		default:
			removed = append(removed, strings.TrimSpace(lines[i]))
		}
	}
	return kept, removed, true
}

// isProse reports whether a line reads as a sentence, in which most words begin with a small letter.
func isProse(line string) bool {
	words, small := strings.Fields(line), 0
	for _, word := range words {
		if r, _ := utf8.DecodeRuneInString(word); unicode.IsLower(r) && !strings.ContainsAny(word, "@:/") {
			small++
		}
	}
	return utf8.RuneCountInString(line) > maxDetail || strings.ContainsAny(line, "?？。") || small >= 3 && 2*small > len(words)
}
