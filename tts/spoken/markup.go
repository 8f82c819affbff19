package spoken

import (
	"html"
	"regexp"
	"strings"
	"unicode"

	"trunkline/language"
)

// A clause may hold only one half of a pair of marks, which a Markdown parser
// would leave in as text. So each mark is dropped by itself.
var (
	blockMarks  = regexp.MustCompile(`^\s*(?:(?:#{1,6}|[-*+•◦▪–]|\[[ xX]\])\s+|>\s*)+`)
	itemNumber  = regexp.MustCompile(`^\s*\d\d?[.)]\s+([\pL*_"\[])`)
	nothingSaid = regexp.MustCompile("^\\s*(?:(?:```|~~~)\\w*|[-=_*|: ]{3,})\\s*$")
	linkTarget  = regexp.MustCompile(`\]\((?:[^\s()]|\([^\s()]*\))*(?: "[^"]*")?\)|\[\^?\d+\]|!\[`)
	tag         = regexp.MustCompile(`</?(?:b|i|u|p|a|em|br|hr|ul|ol|li|div|span|strong|code|h[1-6])(?: [^<>]*)?/?>`)
	autolink    = regexp.MustCompile(`<((?:https?://|[\w.+-]+@)[^\s<>]+)>`)
	cellWall    = regexp.MustCompile(`\s*\|[\s|]*`)
	spaces      = regexp.MustCompile(`\s+([,.!?;:](?:\s|$))|\s\s+`)

	strayMarks = strings.NewReplacer("`", "", "~~", "", "[", "", "]", "", `\`, "")
)

func withoutMarkup(text string, lang *language.Language) string {
	if !strings.ContainsAny(text, "*_`~[]<>|&\\\n\r") && !strings.ContainsFunc(text, isEmoji) && !opensBlock(text) {
		return text
	}
	var said []string
	for line := range strings.Lines(text) {
		line = plainLine(line, lang)
		if line == "" {
			continue
		}
		if n := len(said) - 1; n >= 0 && endsWith(said[n], isWordRune) {
			said[n] += ","
		}
		said = append(said, line)
	}
	return strings.Join(said, " ")
}

func opensBlock(text string) bool {
	first := strings.TrimLeft(text, " \t")
	if first == "" || 'A' <= first[0] && first[0] <= 'z' {
		return false
	}
	return blockMarks.MatchString(text) || itemNumber.MatchString(text) || nothingSaid.MatchString(text)
}

func plainLine(line string, lang *language.Language) string {
	if nothingSaid.MatchString(line) {
		return ""
	}
	line = withoutEmoji(line)
	line = blockMarks.ReplaceAllString(line, "")
	if !lang.Numbers().OrdinalStop { // or else "3. März" is a date, and no item of a list
		line = itemNumber.ReplaceAllString(line, "$1")
	}
	line = autolink.ReplaceAllString(tag.ReplaceAllString(line, " "), "$1")
	line = strayMarks.Replace(linkTarget.ReplaceAllString(line, ""))
	line = withoutEmphasis(line, keyCueOf(lang))
	line = cellWall.ReplaceAllString(strings.Trim(line, "| \t\r\n"), ", ")
	if strings.Contains(line, ";") {
		line = html.UnescapeString(line)
	}
	line = spaces.ReplaceAllStringFunc(line, func(run string) string {
		if mark := strings.TrimLeftFunc(run, unicode.IsSpace); mark != "" {
			return mark
		}
		return " "
	})
	return strings.TrimSpace(line)
}

// keyCueOf returns a pattern for the end of the text before a star that is a key.
var keyCueOf = language.Derive(func(l *language.Language) *regexp.Regexp {
	return regexp.MustCompile(`(?i)\b(?:` + oneOf(l.Spoken().KeyCues) + `) $`)
})

// withoutEmphasis keeps the marks that mean something: "a_b", "2 * 3", "press *" and "****1234".
func withoutEmphasis(line string, keyCue *regexp.Regexp) string {
	var out strings.Builder
	for {
		start := strings.IndexAny(line, "*_")
		if start < 0 {
			return out.String() + line
		}
		out.WriteString(line[:start])
		rest := strings.TrimLeft(line[start:], "*_")
		marks := line[start : len(line)-len(rest)]
		if before := out.String(); isMeant(before[max(0, len(before)-reach):], marks, rest, keyCue) {
			out.WriteString(marks)
		}
		line = rest
	}
}

func isMeant(before, marks, after string, keyCue *regexp.Regexp) bool {
	wordBefore, wordAfter := endsWith(before, isWordRune), startsWith(after, isWordRune)
	switch {
	case marks == "_":
		return wordBefore && wordAfter
	case marks == "*" && keyCue.MatchString(before):
		return !startsWith(after, unicode.IsLetter)
	case marks == "*":
		return endsWith(strings.TrimSuffix(before, " "), unicode.IsDigit) && startsWithDigit(strings.TrimPrefix(after, " ")) && wordBefore == wordAfter
	default:
		return strings.HasPrefix(marks, "****") && startsWithDigit(strings.TrimPrefix(after, " "))
	}
}

func withoutEmoji(line string) string {
	inEmoji := false
	return strings.Map(func(r rune) rune {
		// A zero-width joiner is dropped only inside an emoji, since some scripts need it between letters.
		inEmoji = isEmoji(r) || inEmoji && r == '\u200d'
		if inEmoji {
			return ' '
		}
		return r
	}, line)
}

func isEmoji(r rune) bool {
	switch {
	case r < 0x20e3:
		return false
	case r == 0x20e3, r == 0x2122, r == 0xfe0f:
		return true
	default:
		return 0x2300 <= r && r <= 0x23ff || 0x25a0 <= r && r <= 0x27bf || 0x2b00 <= r && r <= 0x2bff ||
			0x1f000 <= r && r <= 0x1faff || 0xe0020 <= r && r <= 0xe007f
	}
}
