package scripted

import (
	"slices"
	"strings"

	"trunkline/dialog"
)

// Word lists cover English, Spanish, French and German together, as dialog.Words writes them.
//
//nolint:misspell // not all of these words are English
var (
	// fillers add nothing at either end of a short message.
	fillers = strings.Fields(`um uh er erm hmm oh ah ok okay well so sorry please thanks just hi hello hey actually no yes yeah now
		por favor perdón perdone gracias euh sil vous plaît merci bitte danke äh`)
	// courtesies may surround an answer without making it more than one.
	courtesies = slices.Concat(fillers, strings.Fields(`thank you very much that thats is it its all fine good great right correct im
		i am we are think be would will do for today else nothing everything the a an on at in my bye goodbye cheers there really`))
	articles = strings.Fields("the a an my our your this el la los las mi le les l mon ma der die das den dem mein meinem")

	questionWords = phrases(`what|whats|when|where|wheres|which|who|why|how|are you|are there|do you|does|is there|is the|is it|will you
		|can you tell|could you tell|by the way|before that|qué|cuándo|dónde|cuál|cómo|cuánto|quel|quels|quelle|quelles|quand|où|comment
		|combien|est ce|was|wann|wo|wie|welche`)
	changesOfMind = phrases(`actually|instead|forget|never mind|no i|rather|mejor|en realidad|plutôt|en fait|lieber|eigentlich`)
	corrections   = phrases(`no|nope|not|actually|sorry|wait|oops|i mean|i meant|i said|make it|make that|change|can you make|can we make
		|could you make|lets make|on second thought|on second thoughts|mejor|perdón|non|plutôt|pardon|nein|lieber|doch`)
	refusals = phrases(`neither|neither of those|neither one|none|none of those|none of them|nothing|nothing else|thats all|thats it
		|that is all|thats everything|ninguno|ninguna|nada|nada más|aucun|rien|cest tout|keins|nichts|das ist alles`)
)

func phrases(list string) []string {
	all := strings.Split(list, "|")
	for i := range all {
		all[i] = strings.TrimSpace(all[i])
	}
	return all
}

// padded returns a text's words with a space around each, so that a search for a phrase finds whole words.
func padded(text string) string { return " " + strings.Join(dialog.Words(text), " ") + " " }

// opensWith reports whether a text begins with one of the phrases, after any fillers.
func opensWith(text string, openings []string) bool {
	words := dialog.Words(text)
	for i := range min(len(words), 5) {
		start := strings.Join(words[i:min(i+4, len(words))], " ") + " "
		if slices.ContainsFunc(openings, func(opening string) bool { return strings.HasPrefix(start, opening+" ") }) {
			return true
		}
		if !slices.Contains(fillers, words[i]) && words[i] != "and" && words[i] != "but" {
			break
		}
	}
	return false
}

// essence returns a text's words without the fillers at its ends.
func essence(text string) []string {
	words := dialog.Words(strings.ReplaceAll(strings.ToLower(text), "thank you", "thanks"))
	for len(words) > 1 && slices.Contains(fillers, words[0]) {
		words = words[1:]
	}
	for len(words) > 1 && slices.Contains(fillers, words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	return words
}

// refuses reports whether a text turns down all that was offered.
func refuses(text string) bool { return slices.Contains(refusals, strings.Join(essence(text), " ")) }

// courteous reports whether a text has only words that may surround an answer.
func courteous(text string) bool {
	return !slices.ContainsFunc(dialog.Words(text), func(word string) bool { return !slices.Contains(courtesies, word) })
}
