package llm

import (
	"regexp"
	"strings"
	"unicode"
)

var thoughtTag = regexp.MustCompile(`(?i)<(/?)(?:think|thinking|thought|reasoning)>`)

const longestTag = len("</reasoning>")

// thoughtFilter removes the thoughts that a server without a reasoning parser
// leaves in a model's text, between tags such as <think> and </think>.
type thoughtFilter struct {
	// untagged says that the text starts within the thoughts. It is corrected by what the text turns out to hold.
	untagged bool
	inside   bool
	tagged   bool   // a tag has been seen
	trim     bool   // white space is dropped, because thoughts have just ended
	held     string // the start of what may be a tag, or all the text so far while it may be untagged thoughts
}

func (f *thoughtFilter) thinking() bool { return f.inside || f.untagged && !f.tagged }

// sentApart notes that the server sends thoughts in a field of their own, so the text does not start within them.
func (f *thoughtFilter) sentApart() { f.untagged = false }

// write returns the text that can be passed on. disowned says that the text passed on before was thoughts.
func (f *thoughtFilter) write(delta string) (text string, disowned bool) {
	searched := max(0, len(f.held)-longestTag)
	rest := f.held + delta
	for strings.Contains(rest[searched:], "<") {
		at := thoughtTag.FindStringSubmatchIndex(rest[searched:])
		if at == nil {
			break
		}
		closing := at[3] > at[2]
		if !f.tagged {
			disowned = closing && !f.untagged
			f.tagged, f.untagged, f.inside = true, closing, closing
		}
		text += f.visible(rest[:searched+at[0]])
		f.inside, f.trim = !closing, closing
		rest, searched = rest[searched+at[1]:], 0
	}
	if f.untagged && !f.tagged {
		f.held = rest
		return "", false
	}
	end := len(rest) - len(tagStart(rest))
	f.held = rest[end:]
	return text + f.visible(rest[:end]), disowned
}

// flush returns what was held, at the end of a reply.
func (f *thoughtFilter) flush() string {
	f.untagged = f.untagged && f.tagged
	return f.visible(f.held)
}

func (f *thoughtFilter) visible(text string) string {
	if f.inside {
		return ""
	}
	if f.trim {
		text = strings.TrimLeftFunc(text, unicode.IsSpace)
		f.trim = text == ""
	}
	return text
}

// tagStart returns the end of text if more text could make a tag of it.
func tagStart(text string) string {
	at := strings.LastIndexByte(text, '<')
	if at < 0 || len(text)-at >= longestTag {
		return ""
	}
	name := strings.TrimPrefix(text[at+1:], "/")
	if strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) }) {
		return ""
	}
	return text[at:]
}
