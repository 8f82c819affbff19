package bot

import (
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/importer/export"
	"trunkline/internal/plaintext"
)

// Response holds the versions of what a bot says at one moment.
type Response []*Version

// Version is one wording of a response.
type Version struct {
	Place    string
	Language string
	Channel  dialog.Channel
	When     string // an expression
	Replies  []dialog.Reply
}

// Message holds the variants of one reply.
type Message []dialog.Reply

// Texts returns a message with a variant for each template that is not empty.
func Texts(templates ...string) (message Message) {
	for _, template := range templates {
		if template != "" {
			message = append(message, dialog.Reply{Text: template})
		}
	}
	return message
}

// Sequence returns versions like the given one that each send all the messages, and between them use every variant.
// Choices with no text of their own join the text before them.
func Sequence(like Version, messages []Message) Response {
	messages = slices.DeleteFunc(slices.Clone(messages), func(m Message) bool { return len(m) == 0 })
	count := 0
	for _, message := range messages {
		count = max(count, len(message))
	}
	var response Response
	for i := range count {
		version := like
		for _, message := range messages {
			reply, last := message[i%len(message)], len(version.Replies)-1
			if last >= 0 && len(reply.Choices) > 0 && reply.Text == "" && IsText(version.Replies[last]) {
				version.Replies[last].Choices = reply.Choices
			} else {
				version.Replies = append(version.Replies, reply)
			}
		}
		response = append(response, &version)
	}
	return response
}

// IsText reports whether a reply is text alone.
func IsText(r dialog.Reply) bool { return r.Type == "" && len(r.Choices)+len(r.Cards) == 0 }

// Card returns the reply for a card, which may lack a title or a picture.
func Card(card dialog.Card) dialog.Reply {
	switch {
	case card.Image == "" && card.URL == "":
		return dialog.Reply{Text: strings.TrimSpace(card.Title + "\n" + card.Text), Choices: card.Choices}
	case card.Title == "" && card.Text == "" && card.URL == "" && len(card.Choices) == 0:
		return dialog.Reply{Type: dialog.ImageReply, URL: card.Image}
	case card.Title == "":
		card.Title, card.Text = card.Text, ""
	}
	return dialog.Reply{Cards: []dialog.Card{card}}
}

// Choice returns a button, whose value is an address to open or else what picking it says.
func Choice(title, value string) dialog.Choice {
	switch {
	case strings.HasPrefix(value, "https://"), strings.HasPrefix(value, "http://"):
		return dialog.Choice{Title: title, URL: value}
	case value == title, title == "":
		return dialog.Choice{Title: value}
	}
	return dialog.Choice{Title: title, Payload: value}
}

// Payload returns the event that gives a custom payload to the caller's software.
func Payload(v *export.Value) dialog.Reply {
	v.Warn(LostPayload)
	data := dialog.MapText(v.Data(), func(text string) any { return dialog.Literal(text) })
	fields, isMap := data.(map[string]any)
	if !isMap {
		fields = map[string]any{"value": data}
	}
	return dialog.Reply{Type: dialog.EventReply, Name: "payload", Data: fields}
}

// Template returns a product's text as a template. For each match of reference, the function gives the name of the
// variable that it stands for, or nothing if it is only text.
func Template(text string, reference *regexp.Regexp, variable func(groups []string) string) string {
	var template strings.Builder
	done := 0
	for _, at := range reference.FindAllStringIndex(text, -1) {
		if name := variable(reference.FindStringSubmatch(text[at[0]:at[1]])); name != "" {
			template.WriteString(dialog.Literal(text[done:at[0]]) + Variable(name))
			done = at[1]
		}
	}
	return strings.TrimSpace(template.String() + dialog.Literal(text[done:]))
}

var (
	tag      = regexp.MustCompile(`<[^<>]*>`)
	pauseTag = regexp.MustCompile(`(?i)<(break|/?p|/?s)\b[^<>]*>`)
)

// Words returns the words of a text, which may be SSML.
func Words(v *export.Value) string {
	text := v.Text()
	if !strings.Contains(text, "<speak") {
		return text
	}
	v.Warn(LostSSML)
	text = tag.ReplaceAllString(pauseTag.ReplaceAllString(text, " "), "")
	return plaintext.OneLine(html.UnescapeString(text))
}

// text returns all that a response holds, to be searched.
func (r Response) text() string {
	var text strings.Builder
	for _, version := range r {
		fmt.Fprint(&text, version.When, version.Replies)
	}
	return text.String()
}

// Same reports whether two responses have the same words.
func (r Response) Same(other Response) bool { return r.text() == other.text() }
