package body

import (
	"regexp"
	"slices"
	"strings"
)

const (
	// maxIntroduction is the most bytes in a line that a program writes above a quote.
	maxIntroduction = 400
	// maxOwnLines is how many of a writer's lines are looked at. Any more are kept as they are.
	maxOwnLines = 1000
)

var (
	address = regexp.MustCompile(`\w@\w`)
	// moment is a time of day, or a date with its year.
	moment = regexp.MustCompile(`\d[:h.]\d\d|\b(19|20)\d\d|\d/\d\d?/\d\d`)
	field  = regexp.MustCompile(`^[\s*]*([^\s:：*][^:：*]{0,30})\*?\s?[:：]`)
	rule   = regexp.MustCompile(`^\s*([-_=*—─~]\s?){3,}$`)
)

func isBlank(line string) bool  { return strings.TrimSpace(line) == "" }
func isQuoted(line string) bool { return strings.HasPrefix(strings.TrimLeft(line, " "), ">") }

// withoutHistory removes the messages that one quotes, and keeps what is written above, between and below them.
// isReply says that the headers show it to be an answer. Otherwise a line may begin with ">" for other reasons.
func (w *Words) withoutHistory(lines []string, isReply bool) (kept []string) {
	for i, looked := 0, 0; i < len(lines); i++ {
		rest := lines[i:]
		if isBlank(rest[0]) {
			kept = append(kept, "")
			continue
		}
		if isQuoted(rest[0]) && isReply {
			continue
		}
		looked++
		if looked > maxOwnLines || len(rest[0]) < maxIntroduction && w.forwarded.has(rest[0]) {
			return append(kept, rest...)
		}
		length := w.introduction(rest)
		switch {
		case length > 0 && isQuoted(firstWords(rest[length:])):
			isReply = true
			i += length - 1
		case length > 0 && firstWords(kept) != "", w.isHeading(rest, isReply) && (isReply || firstWords(kept) != ""):
			return kept
		default:
			kept = append(kept, rest[0])
		}
	}
	return kept
}

// firstWords returns the first line that is not blank.
func firstWords(lines []string) string {
	for _, line := range lines {
		if !isBlank(line) {
			return line
		}
	}
	return ""
}

// lastWords returns the last line that is not blank.
func lastWords(lines []string) string {
	for _, line := range slices.Backward(lines) {
		if !isBlank(line) {
			return line
		}
	}
	return ""
}

// introduction returns how many lines at the start say who wrote what follows, as in "On 3 May 2027, Ann wrote:". It is 0 if none do.
func (w *Words) introduction(lines []string) int {
	var joined string
	for n, line := range lines[:min(len(lines), 3)] {
		// Its later lines come from wrapping. So its first has the date or the address, and is no sentence of the writer's.
		if isBlank(line) || n > 0 && (isQuoted(line) && !strings.HasSuffix(joined, "<") && !address.MatchString(joined) || isWhole(joined)) {
			return 0
		}
		joined += " " + line
		if len(joined) > maxIntroduction || isQuoted(lines[0]) {
			return 0
		}
		if w.introduces(joined, isQuoted(firstWords(lines[n+1:min(len(lines), n+8)]))) && (n == 0 || !w.standsAlone(lines[1:n+1])) {
			return n + 1
		}
	}
	return 0
}

// isWhole reports whether a line cannot be the first part of an introduction.
func isWhole(line string) bool {
	return !moment.MatchString(line) && !address.MatchString(line) || strings.HasSuffix(line, "?") || strings.HasSuffix(line, "!")
}

// standsAlone reports whether some lines are an introduction that needs nothing before them, since they have its date.
func (w *Words) standsAlone(lines []string) bool {
	joined := strings.Join(lines, " ")
	return year.MatchString(emailAddress.ReplaceAllString(joined, "")) && w.introduces(joined, true)
}

var (
	year         = regexp.MustCompile(`\b(19|20)\d\d\b|\d/\d\d?/\d\d`)
	emailAddress = regexp.MustCompile(`\S+@\S+`)
)

// introduces weighs the signs of an introduction. It takes more of them if no marked quote follows, since all below it is then lost.
func (w *Words) introduces(line string, quoteFollows bool) bool {
	line = strings.TrimRight(line, " -*")
	colon := strings.HasSuffix(line, ":") || strings.HasSuffix(line, "：")
	dated, addressed := moment.MatchString(line), address.MatchString(line)
	if !colon && (!dated || !addressed) {
		return false
	}
	verb := w.wrote.count(line) > 0
	if quoteFollows {
		return colon && (verb || dated || addressed) || verb || strings.HasSuffix(line, ">")
	}
	timed := len(moment.FindAllString(line, 2)) == 2 // a date and a time, which people seldom write
	return verb && dated && (addressed || timed) && (colon || strings.HasPrefix(line, " --")) || colon && timed && strings.HasSuffix(line, ">:")
}

// isHeading reports whether lines begin with the title or the headers that Outlook and others put above the message that is answered.
func (w *Words) isHeading(lines []string, isReply bool) bool {
	if len(lines[0]) > maxIntroduction || isQuoted(lines[0]) {
		return false
	}
	if w.original.has(lines[0]) && strings.ContainsAny(lines[0], "-_=*—#") {
		return true
	}
	var from, addressed, dated bool
	var known, fields, others int
	for i, line := range lines[:min(len(lines), 12)] {
		label := field.FindStringSubmatch(line)
		if label == nil {
			others++
			if i == 0 || others > 4 {
				break
			}
			continue
		}
		isFrom, isHeader := w.from.has(label[1]), w.headers.has(label[1])
		if i == 0 && !isFrom && !isHeader && (!isReply || !address.MatchString(line)) {
			return false
		}
		if isHeader {
			known++
		}
		fields++
		from = from || isFrom
		addressed, dated = addressed || address.MatchString(line) && (isFrom || i == 0), dated || len(moment.FindAllString(line, 2)) == 2
	}
	// A journey also has a From, a To and a Date. Labels in an unknown language count only in a reply.
	return from && (addressed && known >= 1 || known >= 3 && dated) || isReply && addressed && dated && fields >= 4
}
