package dialog

import (
	"cmp"
	"net/url"
	"path"
	"strings"
	"unicode/utf8"
)

// fit turns a reply, whose Type is set, into what the conversation's channel can deliver.
func (s *Speaker) fit(r Reply) []Reply {
	channel := s.state.Channel
	switch {
	case r.Type == ComfortReply && channel != Voice:
		return nil
	case r.Type == ComfortReply, r.Continues, r.Voiced, r.Type == AudioReply && channel == Voice && r.WAV != nil:
		return []Reply{r}
	}
	if len(r.Attachments) > 0 && showsSingleFiles(channel) {
		return s.oneByOne(r)
	}
	for _, kind := range substitutes(r) {
		limit, shown := limitsOf(channel, kind)
		if !shown {
			continue
		}
		fitted, before := r, Reply{}
		if _, restricted := messaging[channel]; restricted && offersChoices(kind) {
			fitted, before = limit.trim(r, kind)
		}
		if len(limit.broken(fitted)) > 0 {
			continue
		}
		fitted.Type, fitted.WAV = kind, nil
		if kind == ListReply && r.Button == "" {
			fitted.Button = s.phrase("choose", nil)
		}
		if before.URL != "" {
			return append(s.fit(before), fitted)
		}
		return []Reply{fitted}
	}
	if channel == Voice {
		return s.aloud(r)
	}
	limit, _ := limitsOf(channel, TextReply)
	return split(r, limit.text)
}

// substitutes lists the types that can carry a reply, the nearest first.
func substitutes(r Reply) []string {
	switch {
	case r.Type == AudioReply && r.URL == "":
		return nil
	case r.Type == NumberedListReply:
		return []string{r.Type}
	case offersChoices(r.Type):
		return []string{r.Type, QuickReply, ButtonsReply, ListReply, ListPickerReply}
	case showsAddress(r.Type) && r.Type != RichLinkReply:
		return []string{r.Type, MediaReply, FileReply}
	}
	return []string{r.Type}
}

// trim returns choices without the parts that their type lacks on a channel. Words join the text.
// A header's picture, video or document is returned as a reply to send before them.
func (l limits) trim(r Reply, kind string) (trimmed, before Reply) {
	var above, below string
	if media := r.headerMedia(); media.URL != "" && !l.mediaHeader {
		before, r.Header = media, nil
	}
	if text := r.headerText(); utf8.RuneCountInString(text) > l.header {
		above, r.Header = text, nil
	}
	if kind != TimePickerReply {
		below, r.Event, r.Slots, r.TimeZone = r.eventText(), nil, nil, ""
	}
	if utf8.RuneCountInString(r.Footer) > l.footer {
		below, r.Footer = join("\n", below, r.Footer), ""
	}
	if kind != TimePickerReply && kind != ListPickerReply {
		r.ReplyMessage = nil
		r.Choices = mapped(r.Choices, func(c Choice) Choice {
			c.Image = ""
			return c
		})
	}
	r.Text = join("\n", above, r.Text, below)
	if r.Stored != "" {
		r.Stored = join("\n", above, r.Stored, below)
	}
	return r, before
}

// showsSingleFiles reports whether a channel shows files, but only one in a message.
func showsSingleFiles(channel Channel) bool {
	_, files := messaging[channel][FileReply]
	return files
}

// oneByOne makes a reply's words one message, and each of its attachments another.
func (s *Speaker) oneByOne(r Reply) []Reply {
	limit, _ := limitsOf(s.state.Channel, TextReply)
	replies := split(Reply{Title: r.Title, Text: r.Text, Stored: r.Stored}, limit.text)
	for _, item := range r.Attachments {
		replies = append(replies, s.fit(Reply{Type: item.Type, URL: item.URL, Title: item.Title})...)
	}
	return replies
}

// mediaTypes has the endings of the files that every channel with pictures, video or sound can play.
var mediaTypes = map[string]string{".png": ImageReply, ".jpg": ImageReply, ".jpeg": ImageReply, ".mp4": VideoReply, ".mp3": AudioReply, ".m4a": AudioReply}

// typedAttachments gives each attachment its type, and leaves out those whose variable held no address.
func typedAttachments(items []MediaItem) (typed []MediaItem) {
	for _, item := range items {
		if address, err := url.Parse(item.URL); err == nil && item.URL != "" {
			item.Type = cmp.Or(item.Type, mediaTypes[strings.ToLower(path.Ext(address.Path))], MediaReply)
			typed = append(typed, item)
		}
	}
	return typed
}
