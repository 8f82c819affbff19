package dialog

import (
	"slices"
	"time"
)

// Choice is a button or a row that the caller can pick.
type Choice struct {
	Title string `json:"title" yaml:"title"`
	// Payload is the input that picking it gives. An author's defaults to the title.
	Payload     string `json:"payload,omitempty" yaml:"payload,omitempty"`
	Description string `json:"description,omitempty" yaml:"description,omitempty"`
	Section     string `json:"section,omitempty" yaml:"section,omitempty"`
	URL         string `json:"url,omitempty" yaml:"url,omitempty"`     // opened instead of giving an input
	Image       string `json:"image,omitempty" yaml:"image,omitempty"` // beside a row of a list picker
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

// FormPage is the fields of a form that are shown together.
type FormPage struct {
	Title  string  `json:"title,omitempty" yaml:"title,omitempty"`
	Text   string  `json:"text,omitempty" yaml:"text,omitempty"`
	Fields []Field `json:"fields,omitempty" yaml:"fields,omitempty"`
}

// Header stands above buttons or a list. It has exactly one of its fields, and all but Text are web addresses.
type Header struct {
	Text     string `json:"text,omitempty" yaml:"text,omitempty"`
	Image    string `json:"image,omitempty" yaml:"image,omitempty"`
	Video    string `json:"video,omitempty" yaml:"video,omitempty"`
	Document string `json:"document,omitempty" yaml:"document,omitempty"`
}

// Shorthand lets a header be written as its text.
func (Header) Shorthand() string { return "text" }

// MediaItem is one attachment of a media reply.
type MediaItem struct {
	URL   string `json:"url" yaml:"url"`
	Title string `json:"title,omitempty" yaml:"title,omitempty"`
	// Type is image, video, audio or file. An author's defaults to what the address ends in, or else to media, which is any of them.
	Type string `json:"type,omitempty" yaml:"type,omitempty"`
}

// Shorthand lets an attachment be written as its address.
func (MediaItem) Shorthand() string { return "url" }

// ReplyMessage is what a picker shows with the caller's answer.
type ReplyMessage struct {
	Title string `json:"title" yaml:"title"`
	Text  string `json:"text,omitempty" yaml:"text,omitempty"`
	Image string `json:"image,omitempty" yaml:"image,omitempty"`
}

// Shorthand lets a reply message be written as its title.
func (ReplyMessage) Shorthand() string { return "title" }

// CalendarEvent is what a time picker finds a time for.
type CalendarEvent struct {
	Title    string `json:"title" yaml:"title"`
	Location string `json:"location,omitempty" yaml:"location,omitempty"`
	Image    string `json:"image,omitempty" yaml:"image,omitempty"`
}

// Shorthand lets an event be written as its title.
func (CalendarEvent) Shorthand() string { return "title" }

// TimeSlot is a time that a time picker offers.
type TimeSlot struct {
	// Start is in the form of RFC 3339 once the reply is filled in. An author may leave out
	// the seconds and the offset, or give a variable that holds a list of slots.
	Start string `json:"start" yaml:"start"`
	// Duration is as an author writes it, and Seconds as a client gets it.
	Duration time.Duration `json:"-" yaml:"duration,omitempty"`
	Seconds  int           `json:"duration,omitempty" yaml:"-"`
}

// Shorthand lets a slot be written as its start.
func (TimeSlot) Shorthand() string { return "start" }

// rewriter has a function for each kind of string in a reply: words for a person, data for a program, and web addresses.
type rewriter struct{ text, data, address func(string) string }

// reply returns a copy with each string passed through its function. The starts of slots are left as they are.
func (w rewriter) reply(r Reply) Reply {
	r.Text, r.Title, r.Button, r.Footer = w.text(r.Text), w.text(r.Title), w.text(r.Button), w.text(r.Footer)
	r.URL, r.Image, r.TimeZone = w.address(r.URL), w.address(r.Image), w.data(r.TimeZone)
	r.Choices, r.Cards = mapped(r.Choices, w.choice), mapped(r.Cards, w.card)
	r.Fields, r.Pages = mapped(r.Fields, w.field), mapped(r.Pages, w.page)
	r.Attachments = mapped(r.Attachments, w.attachment)
	if h := r.Header; h != nil {
		r.Header = &Header{w.text(h.Text), w.address(h.Image), w.address(h.Video), w.address(h.Document)}
	}
	if m := r.ReplyMessage; m != nil {
		r.ReplyMessage = &ReplyMessage{w.text(m.Title), w.text(m.Text), w.address(m.Image)}
	}
	if e := r.Event; e != nil {
		r.Event = &CalendarEvent{w.text(e.Title), w.text(e.Location), w.address(e.Image)}
	}
	if r.Data != nil {
		r.Data = MapText(r.Data, func(s string) any { return w.data(s) }).(map[string]any)
	}
	return r
}

func (w rewriter) choice(c Choice) Choice {
	return Choice{w.text(c.Title), w.data(c.Payload), w.text(c.Description), w.text(c.Section), w.address(c.URL), w.address(c.Image)}
}

func (w rewriter) card(c Card) Card {
	return Card{w.text(c.Title), w.text(c.Text), w.address(c.Image), w.address(c.URL), mapped(c.Choices, w.choice)}
}

func (w rewriter) field(f Field) Field {
	f.Label = w.text(f.Label)
	return f
}

func (w rewriter) page(p FormPage) FormPage {
	return FormPage{w.text(p.Title), w.text(p.Text), mapped(p.Fields, w.field)}
}

func (w rewriter) attachment(a MediaItem) MediaItem {
	return MediaItem{w.address(a.URL), w.text(a.Title), a.Type}
}

func mapped[T any](items []T, change func(T) T) []T {
	items = slices.Clone(items)
	for i, item := range items {
		items[i] = change(item)
	}
	return items
}
