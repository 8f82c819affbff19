// Package lex reads the exports of Amazon Lex V1 and V2. It starts no goroutines.
package lex

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/importer/bot"
	"trunkline/dialog/importer/export"
)

// reader holds what both versions share.
type reader struct {
	*bot.Bot
	language string // of the part that is being read
}

// systemTypes gives the built-in type for each of Amazon's that has one, by its name in capitals.
var systemTypes = map[string]string{
	"AMAZON.NUMBER": "number", "AMAZON.FOUR_DIGIT_NUMBER": "digits", "AMAZON.ALPHANUMERIC": "code", "AMAZON.UKPOSTALCODE": "code", "AMAZON.CURRENCY": "money",
	"AMAZON.DATE": "date", "AMAZON.TIME": "time", "AMAZON.DURATION": "duration", "AMAZON.PHONENUMBER": "phone", "AMAZON.EMAILADDRESS": "email",
	"AMAZON.FIRSTNAME": "name", "AMAZON.LASTNAME": "name", "AMAZON.US_FIRST_NAME": "name", "AMAZON.US_LAST_NAME": "name", "AMAZON.GB_FIRST_NAME": "name",
	"AMAZON.DE_FIRST_NAME": "name", "AMAZON.PERSON": "name", "AMAZON.POSTALADDRESS": "address", "AMAZON.CONFIRMATION": "yes_no",
	"AMAZON.FREEFORMINPUT": "text", "AMAZON.SEARCHQUERY": "text",
}

func kindOf(name string) bot.Kind {
	if !strings.HasPrefix(name, "AMAZON.") {
		return bot.Kind{Entity: name}
	}
	if builtIn := systemTypes[strings.ToUpper(name)]; builtIn != "" {
		return bot.Kind{Type: builtIn}
	}
	return bot.Kind{Lacking: name}
}

const fallbackIntent = "AMAZON.FallbackIntent"

var (
	lostBuiltIn = export.Loss{
		Problem: "One of Amazon's built-in intents was left out.",
		Advice:  "Every agent understands cancel, repeat and start again. For questions about documents, give it a fallback with knowledge.",
	}
	lostHook    = export.Loss{Problem: "A Lambda function checked or filled slots while they were asked for.", Advice: "Give the slots valid conditions, or add steps that check them."}
	lostRefusal = export.Loss{Problem: "What followed a no to a confirmation was left out. The agent asks what to change, or drops the request.", Advice: "Reword cancelled under responses."}
	lostDefault = export.Loss{Problem: "A slot has several default values. Only the first is used."}
)

var (
	placeholder = regexp.MustCompile(`\{([^{}]+)\}`)
	// reference matches {Slot}, {#context.Slot} and [attribute].
	reference   = regexp.MustCompile(`\{(?:#([\w\-]+)\.)?([\w\-.]+)\}|\[([A-Za-z_][\w\-.:]*)\]\(?`)
	contextSlot = regexp.MustCompile(`^#[\w\-]+\.[\w\-]+$`)
)

func (r *reader) utterance(text string) bot.Utterance {
	return bot.Utterance{Language: r.language, Parts: bot.Placeholders(text, placeholder, func(groups []string) string { return groups[1] })}
}

func (r *reader) variable(groups []string) string {
	switch {
	case groups == nil, strings.HasSuffix(groups[0], "("): // a link in Markdown
		return ""
	case groups[1] != "":
		return r.Recall(groups[1], groups[2])
	}
	return groups[2] + groups[3]
}

func (r *reader) template(v *export.Value) string {
	return bot.Template(bot.Words(v), reference, r.variable)
}

// defaultOf reads a slot's list of defaults.
func (r *reader) defaultOf(specification *export.Value) string {
	defaults := specification.Get("defaultValueList").Items()
	if len(defaults) == 0 {
		return ""
	}
	for _, further := range defaults[1:] {
		further.Note(lostDefault)
	}
	text := defaults[0].Get("defaultValue").Text()
	if contextSlot.MatchString(text) {
		text = "{" + text + "}"
	}
	return bot.Template(text, reference, r.variable)
}

func (r *reader) card(v *export.Value) bot.Message {
	if !v.HasContent() {
		return nil
	}
	card := dialog.Card{
		Title: r.template(v.Get("title")), Text: r.template(v.Get("subtitle", "subTitle")), Image: r.template(v.Get("imageUrl")), URL: r.template(v.Get("attachmentLinkUrl")),
	}
	for _, button := range v.Get("buttons", "buttonsList").Items() {
		card.Choices = append(card.Choices, bot.Choice(r.template(button.Get("text")), r.template(button.Get("value"))))
	}
	return bot.Message{bot.Card(card)}
}

// newIntent reads what both versions write alike.
func newIntent(v *export.Value) *bot.Intent {
	in := &bot.Intent{Name: v.Get("name").Text(), Description: v.Get("description").Text(), Place: v.Place()}
	for _, context := range v.Get("inputContexts").Items() {
		in.Needs = append(in.Needs, strings.ToLower(context.Get("name").Text()))
	}
	for _, context := range v.Get("outputContexts").Items() {
		turns, _ := context.Get("turnsToLive").Int()
		in.Sets = append(in.Sets, bot.Context{Name: strings.ToLower(context.Get("name").Text()), Lasts: max(turns, 0)})
	}
	return in
}

// byPriority puts slots in the order in which they are asked for.
func byPriority(slots []*export.Value, priority func(*export.Value) int) []*export.Value {
	return slices.SortedStableFunc(slices.Values(slots), func(a, b *export.Value) int { return cmp.Compare(priority(a), priority(b)) })
}
