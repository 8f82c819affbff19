package knowledge

import (
	"slices"
	"strings"

	"trunkline/dialog/clause"
	"trunkline/language"
)

// longestSpoken is the most bytes of a passage that a call hears, which take about 25 seconds to say.
const longestSpoken = 400

// Quote returns a result as plain text, without its headings, for a caller to read.
func (r Result) Quote() string { return strings.Join(r.lines(false), "\n") }

// QuoteAloud is Quote for a call. It leaves out web addresses, and of a long passage it keeps the sentences from the one that best fits the question.
func (r Result) QuoteAloud(question, tag string, catalog *language.Catalog) string {
	var sentences []string
	for _, line := range r.lines(true) {
		sentences = append(sentences, sentencesOf(line)...)
	}
	if len(sentences) == 0 {
		return ""
	}
	first := bestOf(sentences, question, newKeywords(tag, catalog))
	end := first + 1
	fits := func(first, end int) bool { return len(strings.Join(sentences[first:end], " ")) <= longestSpoken }
	for end < len(sentences) && fits(first, end+1) {
		end++
	}
	for first > 0 && fits(first-1, end) {
		first--
	}
	return strings.Join(sentences[first:end], " ")
}

// lines leaves out the question that opens an entry in a list of common questions, or the agent would seem to ask it.
func (r Result) lines(aloud bool) []string {
	lines := plainLines(r.body, aloud)
	for len(lines) > 0 && strings.HasSuffix(lines[0], "?") && len(sentencesOf(lines[0])) == 1 {
		lines = lines[1:]
	}
	return lines
}

// sentencesOf divides a line into whole sentences, and ends the last with a stop.
func sentencesOf(line string) []string {
	var sentences []string
	open := ""
	for _, piece := range clause.Split(line) {
		open += piece
		if endsSentence(piece) {
			sentences, open = append(sentences, strings.TrimSpace(open)), ""
		}
	}
	open = strings.TrimSpace(open)
	switch {
	case open == "":
		return sentences
	case strings.HasSuffix(open, ":"):
		return append(sentences, open)
	}
	return append(sentences, strings.TrimRight(open, ",;")+".")
}

func endsSentence(text string) bool {
	text = strings.TrimRight(text, ` "”’')`)
	return text != strings.TrimRight(text, ".?!。？！")
}

// bestOf returns the place of the sentence that has most of a question's words, the rarer ones counting more.
func bestOf(sentences []string, question string, index *keywords) int {
	passages := make([]passage, len(sentences))
	for i, sentence := range sentences {
		passages[i].text = sentence
	}
	index.index(passages)
	scores := index.scores(index.weigh(question))
	return slices.Index(scores, slices.Max(scores))
}
