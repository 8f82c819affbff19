package dialog

import (
	"cmp"
	"slices"
	"strings"

	"trunkline/dialog/entity"
	"trunkline/language"
)

// Reply is one thing that an agent says or shows, already fitted to the
// conversation's channel. On a call its Type is text, audio, comfort or event.
// Authors write the same fields in a Response.
type Reply struct {
	Type string `json:"type" yaml:"type,omitempty"`
	Text string `json:"text,omitempty" yaml:"text,omitempty"`
	URL  string `json:"url,omitempty" yaml:"url,omitempty"`

	Title   string         `json:"title,omitempty" yaml:"title,omitempty"`
	Image   string         `json:"image,omitempty" yaml:"image,omitempty"`   // the picture of a rich link or a list picker
	Button  string         `json:"button,omitempty" yaml:"button,omitempty"` // opens a list or sends a form
	Choices []Choice       `json:"choices,omitempty" yaml:"choices,omitempty"`
	Cards   []Card         `json:"cards,omitempty" yaml:"cards,omitempty"`
	Fields  []Field        `json:"fields,omitempty" yaml:"fields,omitempty"`
	Name    string         `json:"name,omitempty" yaml:"name,omitempty"` // of an event, or of the event that a form sends
	Data    map[string]any `json:"data,omitempty" yaml:"data,omitempty"`

	// Header and Footer go with choices. On WhatsApp a list's header is always text.
	Header *Header `json:"header,omitempty" yaml:"header,omitempty"`
	Footer string  `json:"footer,omitempty" yaml:"footer,omitempty"`
	// Attachments stand for a media reply's URL, and Pages for a form's Fields, where there are several.
	Attachments []MediaItem `json:"attachments,omitempty" yaml:"attachments,omitempty"`
	Pages       []FormPage  `json:"pages,omitempty" yaml:"pages,omitempty"`
	// Event, TimeZone and Slots are a time picker's. Once it is filled in, it has one of Choices for each slot.
	Event        *CalendarEvent `json:"event,omitempty" yaml:"event,omitempty"`
	TimeZone     string         `json:"time_zone,omitempty" yaml:"time_zone,omitempty"`
	Slots        []TimeSlot     `json:"slots,omitempty" yaml:"slots,omitempty"`
	ReplyMessage *ReplyMessage  `json:"reply_message,omitempty" yaml:"reply_message,omitempty"`
	// File names the WAV file, beside the agent's own, that an audio reply plays on a call.
	File string `json:"-" yaml:"file,omitempty"`

	// Continues says that Text, which then begins with its own white space, belongs to the reply before.
	// A streamed reply comes in whole clauses.
	Continues bool `json:"continues,omitempty" yaml:"-"`
	// Fixed says that Text is the author's own, with nothing filled in, so its audio may be cached.
	Fixed bool `json:"-" yaml:"-"`
	// Stored, if not empty, stands for Text in records, because Text holds a secure value.
	Stored string `json:"-" yaml:"-"`
	// WAV is the content of an audio reply on a call.
	WAV []byte `json:"-" yaml:"-"`
	// Question marks what is asked again after a silence. If a turn marks nothing, its closing question is.
	Question bool `json:"-" yaml:"-"`
	// Slow asks a call to speak the reply more slowly than usual.
	Slow bool `json:"-" yaml:"-"`
	// Voiced says that a speech-to-speech model has given the call the sound of Text already.
	Voiced bool `json:"-" yaml:"-"`
	// News marks the result of an action that changed something. If a caller speaks over it, the core says it again.
	News bool `json:"-" yaml:"-"`
	// Announces marks a reply that promises the turn's exit. The core holds it
	// back until the turn ends, and drops it if there is nobody to hand over to.
	Announces bool `json:"-" yaml:"-"`
}

// Types of reply that a call acts on.
const (
	TextReply  = "text"
	AudioReply = "audio"
	// ComfortReply is not said at once: it is what to say if the rest of the turn is late.
	ComfortReply = "comfort"
	// EventReply is for the caller's software, not for the caller.
	EventReply = "event"
)

// Types of reply that only some channels show.
const (
	QuickReply        = "quick_reply"
	CarouselReply     = "carousel"
	ImageReply        = "image"
	VideoReply        = "video"
	FileReply         = "file"
	ButtonsReply      = "reply_buttons"
	ListReply         = "list"
	NumberedListReply = "numbered_list"
	ListPickerReply   = "list_picker"
	TimePickerReply   = "time_picker"
	MediaReply        = "media"
	RichLinkReply     = "rich_link"
	FormReply         = "form"
)

// Record returns the reply as it may be stored or shown to staff.
func (r Reply) Record() Reply { return r.record(nil) }

// record looks for card numbers in the words of a catalog. A Speaker puts what that finds into Stored, for Record.
func (r Reply) record(catalog *language.Catalog) Reply {
	r.Text, r.Stored, r.WAV = cmp.Or(r.Stored, r.Text), "", nil
	if r.Fixed {
		return r
	}
	redact := func(text string) string { return entity.RedactCards(text, catalog) }
	return rewriter{redact, redact, redact}.reply(r)
}

// kind is the reply's type, which an author may leave to be worked out.
func (r Reply) kind() string {
	switch {
	case r.Type != "":
		return r.Type
	case len(r.Cards) > 0:
		return CarouselReply
	case len(r.Fields)+len(r.Pages) > 0:
		return FormReply
	case len(r.Slots) > 0:
		return TimePickerReply
	case len(r.Attachments) > 0:
		return MediaReply
	case r.ReplyMessage != nil || slices.ContainsFunc(r.Choices, func(c Choice) bool { return c.Image != "" }):
		return ListPickerReply
	case len(r.Choices) > 0:
		return QuickReply
	case r.File != "":
		return AudioReply
	}
	return TextReply
}

// Asks reports whether the reply has something to pick or to fill in, or cards.
func (r Reply) Asks() bool {
	return len(r.Choices)+len(r.Slots)+len(r.Cards)+len(r.Fields)+len(r.Pages) > 0
}

// formPages returns a form's pages. One that has only Fields has a single page.
func (r Reply) formPages() []FormPage {
	if len(r.Fields) > 0 {
		return []FormPage{{Fields: r.Fields}}
	}
	return r.Pages
}

// AllFields returns the fields of a form, on all its pages.
func (r Reply) AllFields() (fields []Field) {
	for _, page := range r.formPages() {
		fields = append(fields, page.Fields...)
	}
	return fields
}

// picks returns the choices that give an input, those on cards included.
func (r Reply) picks() []Choice {
	all := slices.Clone(r.Choices)
	for _, card := range r.Cards {
		for _, choice := range card.Choices {
			choice.Payload = cmp.Or(choice.Payload, choice.Title)
			choice.Title = card.Title + ": " + choice.Title
			all = append(all, choice)
		}
	}
	return slices.DeleteFunc(all, func(c Choice) bool { return c.URL != "" })
}

// Transcript joins what replies say into one text, leaving out events and comfort statements.
func Transcript(replies []Reply) string {
	var text strings.Builder
	for _, reply := range replies {
		if reply.Type == ComfortReply || reply.Type == EventReply || reply.Text == "" {
			continue
		}
		if text.Len() > 0 && !reply.Continues {
			text.WriteByte(' ')
		}
		text.WriteString(reply.Text)
	}
	return text.String()
}
