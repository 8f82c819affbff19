package dialog

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"trunkline/dialog/entity"
	"trunkline/internal/yamlfile"
)

// This file checks that a reply has the parts of its type, and no others.

// missing says what a reply of its type lacks.
func missing(r Reply) string {
	kind := r.kind()
	switch {
	case !slices.Contains(replyTypes(), kind):
		return fmt.Sprintf("unknown type %q; %s", kind, yamlfile.Advise(kind, replyTypes()))
	case kind == TextReply && strings.TrimSpace(r.Text) == "":
		return "the response is empty; give it text"
	case kind == TextReply && (r.URL != "" || r.Asks()):
		return "a text response has only text; give it a type such as rich_link or quick_reply"
	case kind == TimePickerReply && (len(r.Choices)+len(r.Slots) == 0 || r.Text == ""):
		return "a time_picker needs text, and slots or choices"
	case offersChoices(kind) && (len(r.Choices)+len(r.Slots) == 0 || r.Text == ""):
		return "a " + kind + " needs text and choices"
	case kind == CarouselReply && len(r.Cards) == 0:
		return "a carousel needs cards"
	case kind == FormReply && (len(r.AllFields()) == 0 || r.Name == ""):
		return "a form needs fields, and the name of the event that it sends"
	case kind == EventReply && r.Name == "":
		return "an event needs a name"
	case showsAddress(kind) && r.URL == "" && len(r.Attachments) == 0 && (kind != AudioReply || r.File == ""):
		return "a response of type " + kind + " needs a url"
	case slices.ContainsFunc(r.Choices, func(c Choice) bool { return c.Title == "" }),
		slices.ContainsFunc(r.Cards, func(c Card) bool { return c.Title == "" }):
		return "every choice and card needs a title"
	case slices.ContainsFunc(r.AllFields(), func(f Field) bool { return f.Name == "" || f.Label == "" }):
		return "every field needs a name and a label"
	case slices.ContainsFunc(r.Attachments, func(a MediaItem) bool { return a.URL == "" }):
		return "every attachment needs a url"
	case r.Event != nil && r.Event.Title == "", r.ReplyMessage != nil && r.ReplyMessage.Title == "":
		return "an event and a reply_message each need a title"
	}
	return ""
}

// misplaced says which part a reply of its type cannot have.
func misplaced(r Reply) string {
	switch kind := r.kind(); {
	case (r.Header != nil || r.Footer != "") && !offersChoices(kind):
		return "a header and a footer go with buttons or a list; give the response choices"
	case r.ReplyMessage != nil && kind != ListPickerReply && kind != TimePickerReply:
		return "a reply_message goes with a list_picker or a time_picker"
	case (len(r.Slots) > 0 || r.Event != nil || r.TimeZone != "") && kind != TimePickerReply:
		return "an event, a time_zone and slots go with a time_picker"
	case len(r.Slots) > 0 && len(r.Choices) > 0:
		return "a time_picker has slots or choices, not both"
	case len(r.Attachments) > 0 && (kind != MediaReply || r.URL != ""):
		return "attachments go with the type media, in place of its url"
	case len(r.Pages) > 0 && (kind != FormReply || len(r.Fields) > 0):
		return "pages go with a form, and then hold all its fields"
	}
	return ""
}

// malformed says what is wrong within a header, an attachment or a form's pages.
func malformed(r Reply) string {
	if h := r.Header; h != nil {
		given := slices.DeleteFunc([]string{h.Text, h.Image, h.Video, h.Document}, func(part string) bool { return part == "" })
		if len(given) != 1 {
			return "a header has one of text, image, video and document"
		}
	}
	types := []string{ImageReply, VideoReply, AudioReply, FileReply}
	for _, item := range r.Attachments {
		if item.Type != "" && !slices.Contains(types, item.Type) {
			return fmt.Sprintf("unknown type of attachment %q; %s", item.Type, yamlfile.Advise(item.Type, types))
		}
	}
	named := map[string]bool{}
	for _, page := range r.Pages {
		if page.Title == "" && page.Text == "" && len(page.Fields) == 0 {
			return "a page is empty; give it fields or text"
		}
		for _, field := range page.Fields {
			if named[field.Name] {
				return fmt.Sprintf("two fields are named %q; rename one", field.Name)
			}
			named[field.Name] = true
		}
	}
	return ""
}

// times checks the zone and the slots of a time picker, as far as they are known before a conversation.
func (c Checker) times(path string, r Reply) {
	if r.TimeZone != "" && Variables(r.TimeZone) == nil {
		if err := new(Zone).UnmarshalText([]byte(r.TimeZone)); err != nil {
			c.Report(path+".time_zone", err.Error())
		}
	}
	if len(r.Slots) > mostSlots {
		c.Report(path+".slots", fmt.Sprintf("a time_picker has at most %d slots, not %d; remove some", mostSlots, len(r.Slots)))
	}
	for i, slot := range r.Slots {
		at := yamlfile.Index(path+".slots", i)
		c.Template(at, slot.Start)
		if _, ok := entity.Moment(slot.Start, time.UTC); !ok && Variables(slot.Start) == nil {
			c.Report(at, fmt.Sprintf("%q is not a date with a time; write it as 2027-03-09T14:30", slot.Start))
		}
	}
}
