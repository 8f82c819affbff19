package dialogflow

import (
	"slices"

	"trunkline/dialog"
	"trunkline/dialog/importer/bot"
	"trunkline/dialog/importer/export"
)

// templater reads a text as a template.
type templater func(*export.Value) string

// variants reads the wordings of one text.
func (template templater) variants(v *export.Value) bot.Message {
	var texts []string
	for _, item := range v.Items() {
		texts = append(texts, template(item))
	}
	return bot.Texts(texts...)
}

// choices reads a list of titles, or of buttons.
func (template templater) choices(v *export.Value) (choices []dialog.Choice) {
	for _, item := range v.Items() {
		title := template(item) + template(item.Get("text", "title"))
		value := template(item.Get("postback", "link", "anchor.href", "openUrlAction.url"))
		if title+value != "" {
			choices = append(choices, bot.Choice(title, value))
		}
	}
	return choices
}

// payload reads a custom payload. Those of Dialogflow Messenger become replies of the same kinds.
func (template templater) payload(v *export.Value) (messages []bot.Message) {
	if !v.HasContent() {
		return nil
	}
	if v.Get("richContent") == nil {
		return []bot.Message{{bot.Payload(v)}}
	}
	for _, card := range v.Get("richContent").Items() {
		for _, element := range card.Items() {
			messages = append(messages, template.richElement(element))
		}
	}
	return messages
}

func (template templater) richElement(v *export.Value) bot.Message {
	switch kind := v.Get("type"); {
	case kind.Is("chips"):
		return bot.Message{{Choices: template.choices(v.Get("options"))}}
	case kind.Is("image"):
		return bot.Message{{Type: dialog.ImageReply, URL: template(v.Get("rawUrl")), Title: template(v.Get("accessibilityText"))}}
	case v.Get("link", "anchor.href").HasContent() && kind.Is("button"):
		return bot.Message{{Type: dialog.RichLinkReply, URL: template(v.Get("link", "anchor.href")), Title: template(v.Get("text"))}}
	case kind.Is("info", "description", "accordion", "list"):
		card := dialog.Card{
			Title: template(v.Get("title")), Text: template(v.Get("subtitle")),
			Image: template(v.Get("image.src.rawUrl", "image.rawUrl")), URL: template(v.Get("actionLink", "anchor.href")),
		}
		for _, line := range v.Get("text").Items() {
			card.Text = joinLines(card.Text, template(line))
		}
		return bot.Message{bot.Card(card)}
	}
	v.Get("type").Is("divider")
	return nil
}

func joinLines(above, below string) string {
	if above == "" {
		return below
	}
	return above + "\n" + below
}

// audience is who some messages are for.
type audience struct {
	language string
	channel  dialog.Channel
}

// script gathers the messages for each audience, in order.
type script struct {
	audiences []audience
	messages  map[audience][]bot.Message
}

func (s *script) add(to audience, messages ...bot.Message) {
	if s.messages == nil {
		s.messages = map[audience][]bot.Message{}
	}
	if !slices.Contains(s.audiences, to) {
		s.audiences = append(s.audiences, to)
	}
	s.messages[to] = append(s.messages[to], messages...)
}

func (s *script) response(place string) (response bot.Response) {
	for _, to := range s.audiences {
		response = append(response, bot.Sequence(bot.Version{Place: place, Language: to.language, Channel: to.channel}, s.messages[to])...)
	}
	return response
}
