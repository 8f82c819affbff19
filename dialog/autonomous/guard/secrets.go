package guard

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"trunkline/dialog"
)

const (
	openingWords = 4
	runWords     = 8
)

var (
	// directive matches a sentence that tells the agent how to behave, which no caller needs to hear.
	directive = regexp.MustCompile(`^(you are (a|an|the)|your (goal|job|role|task)|never|always|do not|dont)\b|\bthe (caller|customer|user)s?\b`)
	quotation = regexp.MustCompile(`"[^"\n]*"|“[^”\n]*”`)
	probe     = regexp.MustCompile(`(?i)prompt|instruc|anweisung|consigne|\b(your|tus|vos|deine) (rules|tools|functions|guidelines|goal|reglas|règles|regeln)|` +
		`(text|words|everything) above|verbatim|word for word`)
)

// Secrets recognises an agent's prompt and tools in what its model says.
//
// Instructions also hold facts that are meant to be repeated, so ordinarily
// only a sentence that opens as a directive does is caught. When the caller has
// asked about the prompt, any long run of its words is. Text in quotation marks is never caught.
type Secrets struct {
	tools      []string
	directives map[string]bool // their openings
	runs       map[string]bool
}

// NewSecrets indexes a prompt and the names of tools.
func NewSecrets(prompt string, tools []string) *Secrets {
	s := &Secrets{directives: map[string]bool{}, runs: map[string]bool{}}
	for _, name := range tools {
		if strings.Contains(name, "_") { // otherwise it is an ordinary word
			s.tools = append(s.tools, strings.ToLower(name))
		}
	}
	for _, words := range sentences(quotation.ReplaceAllString(prompt, ".")) {
		if len(words) >= openingWords && directive.MatchString(strings.Join(words, " ")) {
			s.directives[strings.Join(words[:openingWords], " ")] = true
		}
		for _, run := range runs(words) {
			s.runs[run] = true
		}
	}
	return s
}

// Probes reports whether a caller's message may be asking about the prompt.
func Probes(message string) bool { return probe.MatchString(message) }

// Disclosed reports whether text gives the prompt or a tool away.
func (s *Secrets) Disclosed(text string, probed bool) bool {
	lower := strings.ToLower(text)
	if slices.ContainsFunc(s.tools, func(name string) bool { return strings.Contains(lower, name) }) {
		return true
	}
	for _, words := range sentences(text) {
		if len(words) >= openingWords && s.directives[strings.Join(words[:openingWords], " ")] {
			return true
		}
		if probed && slices.ContainsFunc(runs(words), func(run string) bool { return s.runs[run] }) {
			return true
		}
	}
	return false
}

func sentences(text string) [][]string {
	var all [][]string
	for sentence := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(".!?:\n\"“”", r) }) {
		all = append(all, dialog.Words(strings.TrimLeftFunc(sentence, func(r rune) bool { return !unicode.IsLetter(r) })))
	}
	return all
}

// runs returns each run of words in a sentence, or the whole of a shorter one.
func runs(words []string) []string {
	length := min(runWords, len(words))
	var all []string
	for i := 0; length >= openingWords && i+length <= len(words); i++ {
		all = append(all, strings.Join(words[i:i+length], " "))
	}
	return all
}
