package whatsapp

import (
	"cmp"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"trunkline/conversation/chat"
	"trunkline/internal/plaintext"
	"trunkline/messaging"
)

// object is a part of a request's JSON.
type object = map[string]any

const (
	maxChoiceID     = 200 // a row's; a button's may have 256
	maxSectionTitle = 24
	maxCaption      = 1024
	maxButtonsBody  = 1024
)

// choice is a button or a row. Its ID is its place, since ids must differ, and then its payload if there is room for that.
type choice struct {
	ID          string `json:"id"`
	Title       string `json:"title"`
	Description string `json:"description,omitempty"`
}

func choiceID(place int, payload string) string {
	if id := fmt.Sprint(place, ":", payload); len(id) <= maxChoiceID {
		return id
	}
	return fmt.Sprint(place, ":")
}

func (c choice) payload() string {
	_, payload, _ := strings.Cut(c.ID, ":")
	return cmp.Or(payload, c.Title)
}

// replyTag names a reply in Meta's reports on it.
func replyTag(out chat.Outgoing) string {
	return fmt.Sprint("trunkline ", out.Conversation, " ", out.Seq)
}

func readReplyTag(tag string) (conversation string, seq int, ok bool) {
	parts := strings.Split(tag, " ")
	if len(parts) != 3 || parts[0] != "trunkline" {
		return "", 0, false
	}
	seq, err := strconv.Atoi(parts[2])
	return parts[1], seq, err == nil
}

// content returns the type and the body of the message for a frame, which the agent has fitted to the channel.
func content(f chat.Frame) (kind string, body object) {
	switch f.Type {
	case messaging.ButtonsReply, messaging.ListReply:
		if body := interactive(f); body != nil {
			return "interactive", body
		}
	case messaging.ImageReply, messaging.VideoReply, messaging.FileReply:
		kind, body = f.Type, object{"link": f.URL}
		if f.Type == messaging.FileReply {
			kind, body = "document", document(f.URL)
		}
		if caption := lines(f.Title, f.Text); caption != "" {
			body["caption"] = plaintext.Shorten(caption, maxCaption)
		}
		return kind, body
	case messaging.AudioReply:
		return "audio", object{"link": f.URL}
	}
	return "text", object{"body": f.PlainText()}
}

func document(link string) object {
	body := object{"link": link}
	if address, err := url.Parse(link); err == nil && path.Ext(address.Path) != "" {
		body["filename"] = path.Base(address.Path)
	}
	return body
}

// interactive returns buttons or a list, or nil if the choices must be sent as text.
func interactive(f chat.Frame) object {
	text := lines(f.Title, f.Text)
	var choices []choice
	var sections []string
	for i, c := range f.Choices {
		if c.URL != "" { // a button cannot be a link
			text = lines(text, c.Title+": "+c.URL)
			continue
		}
		choices = append(choices, choice{choiceID(i, cmp.Or(c.Payload, c.Title)), c.Title, c.Description})
		sections = append(sections, c.Section)
	}
	body := object{"type": "list", "body": object{"text": text}, "action": object{"button": f.Button, "sections": listSections(choices, sections, f.Button)}}
	if f.Type == messaging.ButtonsReply {
		buttons := make([]object, len(choices))
		for i, c := range choices {
			if slices.ContainsFunc(choices[:i], func(other choice) bool { return other.Title == c.Title }) || utf8.RuneCountInString(text) > maxButtonsBody {
				return nil
			}
			buttons[i] = object{"type": "reply", "reply": choice{ID: c.ID, Title: c.Title}}
		}
		body["type"], body["action"] = "button", object{"buttons": buttons}
	}
	if text == "" || len(choices) == 0 {
		return nil
	}
	if f.Header != nil {
		body["header"] = header(f)
	}
	if f.Footer != "" {
		body["footer"] = object{"text": f.Footer}
	}
	return body
}

func header(f chat.Frame) object {
	switch h := f.Header; {
	case h.Image != "":
		return object{"type": "image", "image": object{"link": h.Image}}
	case h.Video != "":
		return object{"type": "video", "video": object{"link": h.Video}}
	case h.Document != "":
		return object{"type": "document", "document": document(h.Document)}
	default:
		return object{"type": "text", "text": h.Text}
	}
}

type section struct {
	Title string   `json:"title,omitempty"`
	Rows  []choice `json:"rows"`
}

// listSections groups rows by the titles of their sections. Among several, each needs a title, and untitled stands in for a missing one.
func listSections(rows []choice, titles []string, untitled string) (sections []section) {
	for i, row := range rows {
		if i == 0 || titles[i] != titles[i-1] {
			sections = append(sections, section{Title: plaintext.Shorten(titles[i], maxSectionTitle)})
		}
		last := &sections[len(sections)-1]
		last.Rows = append(last.Rows, row)
	}
	for i := range sections {
		if len(sections) > 1 {
			sections[i].Title = cmp.Or(sections[i].Title, untitled)
		}
	}
	return sections
}

func lines(first, second string) string { return strings.TrimSpace(first + "\n" + second) }
