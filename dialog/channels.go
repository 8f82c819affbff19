package dialog

import (
	"fmt"
	"slices"
	"unicode/utf8"
)

// Valid reports whether c is one of the channels.
func (c Channel) Valid() bool { return slices.Contains(Channels(), c) }

// Correspondence reports whether nobody waits on c for an answer, as with email. Changes are then planned, for a person to approve.
func (c Channel) Correspondence() bool { return c == Email || c == Letter }

// Channels returns all the channels.
func Channels() []Channel {
	return []Channel{Web, Voice, SMS, WhatsApp, Messenger, RCS, Apple, Email, Letter}
}

func channelNames() (names []string) {
	for _, channel := range Channels() {
		names = append(names, string(channel))
	}
	return names
}

func replyTypes() []string {
	return []string{
		TextReply, QuickReply, CarouselReply, ImageReply, VideoReply, AudioReply, FileReply, ButtonsReply, ListReply,
		NumberedListReply, ListPickerReply, TimePickerReply, MediaReply, RichLinkReply, FormReply, EventReply,
	}
}

func offersChoices(kind string) bool {
	return slices.Contains([]string{QuickReply, ButtonsReply, ListReply, NumberedListReply, ListPickerReply, TimePickerReply}, kind)
}

func showsAddress(kind string) bool {
	return slices.Contains([]string{ImageReply, VideoReply, AudioReply, FileReply, MediaReply, RichLinkReply}, kind)
}

// limits are the most that a channel takes in one reply, in characters or items. Zero is no limit.
type limits struct {
	text, button                int
	choices, title, description int
	cards, cardTitle, cardText  int
	fewestChoices               int
	// A type has a header of text, or a footer, only if it has a limit for it.
	header, footer int
	mediaHeader    bool
}

// messaging holds the types that each messaging channel shows, with their limits.
var messaging = map[Channel]map[string]limits{
	SMS: {TextReply: {text: 1600}},
	WhatsApp: {
		TextReply:    {text: 4096},
		ButtonsReply: {text: 1024, choices: 3, title: 20, header: 60, footer: 60, mediaHeader: true},
		ListReply:    {text: 4096, button: 20, choices: 10, title: 24, description: 72, header: 60, footer: 60},
		ImageReply:   {text: 1024}, VideoReply: {text: 1024}, FileReply: {text: 1024}, AudioReply: {},
	},
	Messenger: {
		TextReply:     {text: 2000},
		QuickReply:    {text: 2000, choices: 13, title: 20},
		ButtonsReply:  {text: 640, choices: 3, title: 20},
		CarouselReply: {cards: 10, cardTitle: 80, cardText: 80, choices: 3, title: 20},
		ImageReply:    {}, VideoReply: {}, FileReply: {}, AudioReply: {},
	},
	RCS: {
		TextReply:     {text: 3072},
		QuickReply:    {text: 3072, choices: 11, title: 25},
		CarouselReply: {cards: 10, cardTitle: 200, cardText: 2000, choices: 4, title: 25},
		ImageReply:    {}, VideoReply: {}, FileReply: {}, AudioReply: {}, MediaReply: {},
	},
	Apple: {
		TextReply: {}, QuickReply: {fewestChoices: 2, choices: 5}, ListPickerReply: {}, TimePickerReply: {},
		MediaReply: {}, RichLinkReply: {}, FormReply: {},
	},
	Email:  {TextReply: {}, ImageReply: {}, FileReply: {}},
	Letter: {TextReply: {}},
	Voice:  {TextReply: {}},
}

// limitsOf returns a channel's limits for a type of reply, and whether it shows that type.
func limitsOf(channel Channel, kind string) (limits, bool) {
	types, restricted := messaging[channel]
	if !restricted || kind == EventReply {
		return limits{}, true
	}
	limit, shown := types[kind]
	return limit, shown
}

// broken lists the limits that a reply exceeds.
func (l limits) broken(r Reply) []string {
	var problems []string
	count := func(what string, n, most int) {
		if most > 0 && n > most {
			problems = append(problems, fmt.Sprintf("a %s has at most %d %s, not %d; remove some", r.kind(), most, what, n))
		}
	}
	length := func(what, text string, most int) {
		if n := utf8.RuneCountInString(text); most > 0 && n > most {
			problems = append(problems, fmt.Sprintf("%s has at most %d characters, and %.30q has %d; shorten it", what, most, text, n))
		}
	}
	choices := func(all []Choice) {
		count("choices", len(all), l.choices)
		for _, choice := range all {
			length("a choice's title", choice.Title, l.title)
			length("a choice's description", choice.Description, l.description)
		}
	}
	length("the text of a "+r.kind(), r.Text, l.text)
	length("the button", r.Button, l.button)
	length("the header", r.headerText(), l.header)
	length("the footer", r.Footer, l.footer)
	choices(r.Choices)
	if len(r.Choices)+len(r.Slots) < l.fewestChoices {
		problems = append(problems, fmt.Sprintf("a %s has at least %d choices; add one", r.kind(), l.fewestChoices))
	}
	count("cards", len(r.Cards), l.cards)
	for _, card := range r.Cards {
		length("a card's title", card.Title, l.cardTitle)
		length("a card's text", card.Text, l.cardText)
		choices(card.Choices)
	}
	return problems
}
