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
	Image   string         `json:"image,omitempty" yaml:"image,omitempty"`   // a rich link's picture
	Button  string         `json:"button,omitempty" yaml:"button,omitempty"` // opens a list or sends a form
	Choices []Choice       `json:"choices,omitempty" yaml:"choices,omitempty"`
	Cards   []Card         `json:"cards,omitempty" yaml:"cards,omitempty"`
	Fields  []Field        `json:"fields,omitempty" yaml:"fields,omitempty"`
	Name    string         `json:"name,omitempty" yaml:"name,omitempty"` // of an event, or of the event that a form sends
	Data    map[string]any `json:"data,omitempty" yaml:"data,omitempty"`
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

// Choice is a button or a row that the caller can pick.
type Choice struct {
	Title string `json:"title" yaml:"title"`
	// Payload is the input that picking it gives. An author's defaults to the title.
	Payload     string `json:"payload,omitempty" yaml:"payload,omitempty"`
	Description string `json:"description,omitempty" yaml:"description,omitempty"`
	Section     string `json:"section,omitempty" yaml:"section,omitempty"`
	URL         string `json:"url,omitempty" yaml:"url,omitempty"` // opened instead of giving an input
}

// Shorthand lets a choice be written as its title.
func (Choice) Shorthand() string { return "title" }

// Card is one item of a carousel.
type Card struct {
	Title   string   `json:"title" yaml:"title"`
	Text    string   `json:"text,omitempty" yaml:"text,omitempty"`
	Image   string   `json:"image,omitempty" yaml:"image,omitempty"`
	URL     string   `json:"url,omitempty" yaml:"url,omitempty"`
	Choices []Choice `json:"choices,omitempty" yaml:"choices,omitempty"`
}

// Field is one input of a form.
type Field struct {
	Name     string   `json:"name" yaml:"name"`
	Label    string   `json:"label" yaml:"label"`
	Type     string   `json:"type,omitempty" yaml:"type,omitempty"`
	Required bool     `json:"required,omitempty" yaml:"required,omitempty"`
	Options  []string `json:"options,omitempty" yaml:"options,omitempty"`
}

// Record returns the reply as it may be stored or shown to staff.
func (r Reply) Record() Reply { return r.record(nil) }

// record looks for card numbers in the words of a catalog. A Speaker puts what that finds into Stored, for Record.
func (r Reply) record(catalog *language.Catalog) Reply {
	r.Text, r.Stored, r.WAV = cmp.Or(r.Stored, r.Text), "", nil
	if r.Fixed {
		return r
	}
	redact := func(text string) string { return entity.RedactCards(text, catalog) }
	return r.rewrite(redact, redact, redact)
}

// kind is the reply's type, which an author may leave to be worked out.
func (r Reply) kind() string {
	switch {
	case r.Type != "":
		return r.Type
	case len(r.Cards) > 0:
		return CarouselReply
	case len(r.Fields) > 0:
		return FormReply
	case len(r.Choices) > 0:
		return QuickReply
	case r.File != "":
		return AudioReply
	}
	return TextReply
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

// rewrite returns a copy with every piece of text, of data for a program, and every address passed through its function.
func (r Reply) rewrite(text, data, address func(string) string) Reply {
	r.Text, r.Title, r.Button = text(r.Text), text(r.Title), text(r.Button)
	r.URL, r.Image = address(r.URL), address(r.Image)
	r.Choices = rewriteChoices(r.Choices, text, data, address)
	r.Cards = slices.Clone(r.Cards)
	for i, c := range r.Cards {
		r.Cards[i] = Card{text(c.Title), text(c.Text), address(c.Image), address(c.URL), rewriteChoices(c.Choices, text, data, address)}
	}
	r.Fields = slices.Clone(r.Fields)
	for i := range r.Fields {
		r.Fields[i].Label = text(r.Fields[i].Label)
	}
	if r.Data != nil {
		r.Data = MapText(r.Data, func(s string) any { return data(s) }).(map[string]any)
	}
	return r
}

func rewriteChoices(choices []Choice, text, data, address func(string) string) []Choice {
	choices = slices.Clone(choices)
	for i, c := range choices {
		choices[i] = Choice{text(c.Title), data(c.Payload), text(c.Description), text(c.Section), address(c.URL)}
	}
	return choices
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
