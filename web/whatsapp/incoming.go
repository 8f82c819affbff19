package whatsapp

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"trunkline/messaging"
)

// notification is the body of a request from Meta.
type notification struct {
	Entry []struct {
		Changes []struct {
			Field string
			Value change
		}
	}
}

type change struct {
	Metadata struct {
		PhoneNumberID string `json:"phone_number_id"`
	}
	Contacts []contact
	Messages []message
	Statuses []status
}

type contact struct {
	Number  string `json:"wa_id"`
	UserID  string `json:"user_id"`
	Profile struct{ Name string }
}

type message struct {
	ID, From, Timestamp, Type string
	// UserID is the sender's id for this business. Somebody with a username may have no From.
	UserID string `json:"from_user_id"`

	Text        struct{ Body string }
	Button      struct{ Text string } // of a template
	Interactive struct {
		Button *choice `json:"button_reply"`
		Row    *choice `json:"list_reply"`
	}
	Location struct {
		Latitude, Longitude float64
		Name, Address       string
	}
	Contacts []struct {
		Name struct {
			Formatted string `json:"formatted_name"`
		}
		Phones []struct{ Phone string }
	}
	Image, Audio, Video, Document, Sticker *struct{ ID, Caption, Filename string }
}

type status struct {
	ID, Status string
	Number     string `json:"recipient_id"`
	UserID     string `json:"recipient_user_id"`
	Reply      string `json:"biz_opaque_callback_data"` // as replyTag made it
	Errors     []struct{ Code int }
}

// messagesFor returns the messages to a number, and the receipts for its replies that have failed.
func (n notification) messagesFor(phoneNumberID string) (all []messaging.Incoming) {
	for _, entry := range n.Entry {
		for _, c := range entry.Changes {
			if c.Field == "messages" && c.Value.Metadata.PhoneNumberID == phoneNumberID {
				all = c.Value.appendTo(all)
			}
		}
	}
	return all
}

func (c change) appendTo(all []messaging.Incoming) []messaging.Incoming {
	for _, m := range c.Messages {
		sender := c.sender(m)
		in := messaging.Incoming{ID: m.ID, Caller: address(sender.Number, sender.UserID), Alias: sender.UserID}
		if seconds, err := strconv.ParseInt(m.Timestamp, 10, 64); err == nil && seconds > 0 {
			in.Sent = time.Unix(seconds, 0)
		}
		if sender.Profile.Name != "" {
			in.Context = map[string]string{"claimed_name": sender.Profile.Name}
		}
		if in.ID != "" && in.Caller != "" && m.read(&in) {
			all = append(all, in)
		}
	}
	for _, s := range c.Statuses {
		conversation, seq, ours := readReplyTag(s.Reply)
		if s.Status != "failed" || !ours {
			continue
		}
		code := 0
		if len(s.Errors) > 0 {
			code = s.Errors[0].Code
		}
		receipt := &messaging.Receipt{Conversation: conversation, Seq: seq, Refusal: *explain(code)}
		all = append(all, messaging.Incoming{ID: "failed " + s.ID, Caller: address(s.Number, s.UserID), Receipt: receipt})
	}
	return all
}

// sender returns all that is known of who sent a message.
func (c change) sender(m message) contact {
	for _, known := range c.Contacts {
		if m.From != "" && known.Number == m.From || m.UserID != "" && known.UserID == m.UserID {
			known.Number, known.UserID = cmp.Or(m.From, known.Number), cmp.Or(m.UserID, known.UserID)
			return known
		}
	}
	return contact{Number: m.From, UserID: m.UserID}
}

// address returns a caller as calls and texts have them, or else their id.
func address(number, userID string) string {
	if number == "" {
		return userID
	}
	return "+" + strings.TrimPrefix(number, "+")
}

// read fills in a message's content. It reports false for a kind that asks for no answer.
func (m message) read(in *messaging.Incoming) bool {
	media, chosen := cmp.Or(m.Image, m.Audio, m.Video, m.Document, m.Sticker), cmp.Or(m.Interactive.Button, m.Interactive.Row)
	switch {
	case m.Type == "reaction", m.Type == "system":
		return false
	case m.Type == "text", m.Type == "button":
		in.Text = m.Text.Body + m.Button.Text
	case chosen != nil:
		in.Payload = chosen.payload()
	case media != nil:
		in.Text, in.Files = media.Caption, []messaging.File{{Name: cmp.Or(media.Filename, m.Type), Source: media.ID}}
	case m.Type == "location":
		place := m.Location
		in.Text = fmt.Sprintf("%s\n%s\n%.6f, %.6f", place.Name, place.Address, place.Latitude, place.Longitude)
	case m.Type == "contacts":
		for _, card := range m.Contacts {
			in.Text += "\n" + card.Name.Formatted
			for _, phone := range card.Phones {
				in.Text += " " + phone.Phone
			}
		}
	default:
		in.Omitted = []string{fmt.Sprintf("The caller sent a kind of message that cannot be shown (%.30s).", m.Type)}
	}
	in.Text = strings.TrimSpace(in.Text)
	return true
}
