package dialog

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file turns any reply into words alone, to be read or heard.

// PlainText returns all that a reply shows as lines of text, with its choices numbered.
func (r Reply) PlainText() string {
	lines := []string{r.headerText(), r.headerMedia().URL, r.Title, r.Text, r.eventText(), r.URL}
	for _, item := range r.Attachments {
		lines = append(lines, join(": ", item.Title, item.URL))
	}
	links := func(choices []Choice) {
		for _, choice := range choices {
			if choice.URL != "" {
				lines = append(lines, choice.Title+": "+choice.URL)
			}
		}
	}
	links(r.Choices)
	for _, card := range r.Cards {
		lines = append(lines, join(": ", card.Title, card.Text), card.URL)
		links(card.Choices)
	}
	for _, page := range r.formPages() {
		lines = append(lines, page.Title, page.Text)
		for _, field := range page.Fields {
			lines = append(lines, "- "+join(": ", field.Label, strings.Join(field.Options, " / ")))
		}
	}
	picks := r.picks()
	numbers := numbered(picks)
	for i, choice := range picks {
		mark := "-"
		if numbers {
			mark = fmt.Sprintf("%d.", i+1)
		}
		lines = append(lines, mark+" "+join(" - ", choice.Title, choice.Description))
	}
	return join("\n", append(lines, r.Footer)...)
}

func (r Reply) headerText() string {
	if r.Header == nil {
		return ""
	}
	return r.Header.Text
}

// headerMedia returns a header's picture, video or document as a reply of its own. That has no URL if there is none.
func (r Reply) headerMedia() Reply {
	switch h := r.Header; {
	case h == nil:
		return Reply{}
	case h.Image != "":
		return Reply{Type: ImageReply, URL: h.Image}
	case h.Video != "":
		return Reply{Type: VideoReply, URL: h.Video}
	default:
		return Reply{Type: FileReply, URL: h.Document}
	}
}

func (r Reply) eventText() string {
	if r.Event == nil {
		return ""
	}
	return join(", ", r.Event.Title, r.Event.Location)
}

// split makes a reply into texts of at most limit characters, cut between words.
func split(r Reply, limit int) []Reply {
	var parts []Reply
	for text := []rune(r.PlainText()); len(text) > 0; {
		end := len(text)
		if limit > 0 && end > limit {
			for end = limit; end > 0 && !unicode.IsSpace(text[end]); end-- {
			}
			end = cmp.Or(end, limit)
		}
		part := Reply{Type: TextReply, Text: strings.TrimSpace(string(text[:end]))}
		if r.Stored != "" {
			part.Stored = Hidden
		}
		parts, text = append(parts, part), text[end:]
	}
	if len(parts) > 0 && r.Stored != "" {
		parts[0].Stored = r.Record().PlainText()
	}
	return parts
}

// aloud reads a reply out. Addresses are left out, since nobody can follow one by ear, and so is a footer, which would come between a question and its answer.
func (s *Speaker) aloud(r Reply) []Reply {
	var parts []Reply
	say := func(text, stored string) {
		if text != "" {
			parts = append(parts, Reply{Type: TextReply, Text: text, Stored: stored, Fixed: r.Fixed})
		}
	}
	say(sentence(r.headerText()), "")
	say(sentence(r.Title), "")
	say(sentence(r.eventText()), "")
	say(r.Text, r.Stored)
	for _, item := range r.Attachments {
		say(sentence(item.Title), "")
	}
	for _, card := range r.Cards {
		say(join(" ", sentence(card.Title), sentence(card.Text)), "")
	}
	for _, field := range r.AllFields() {
		say(sentence(field.Label), "")
	}
	unnamed := func(c Choice) bool { return !strings.Contains(strings.ToLower(r.Text), strings.ToLower(c.Title)) }
	if picks := r.picks(); slices.ContainsFunc(picks, unnamed) {
		say(s.menu(picks), "")
	}
	return parts
}

// menu words choices for a call.
func (s *Speaker) menu(choices []Choice) string {
	titles := make([]string, len(choices))
	for i, choice := range choices {
		titles[i] = choice.Title
	}
	if !keyable(choices) || !s.profile.listening(nil).Keys {
		return s.phrase("say_choice", Values{"choices": {Text: s.Either(titles)}})
	}
	for i, title := range titles {
		titles[i] = s.phrase("press_choice", Values{"choice": {Text: title}, "key": {Text: strconv.Itoa(i + 1)}})
	}
	return strings.Join(titles, " ")
}

// numbered reports whether choices can be picked by position, which they
// cannot if a number would also be one of their titles.
func numbered(choices []Choice) bool {
	return !slices.ContainsFunc(choices, func(c Choice) bool {
		_, err := strconv.Atoi(c.Title)
		return err == nil
	})
}

func keyable(choices []Choice) bool {
	return len(choices) > 0 && len(choices) <= 9 && numbered(choices)
}

func sentence(text string) string {
	if last, _ := utf8.DecodeLastRuneInString(text); text == "" || strings.ContainsRune(".?!:。？！：؟।", last) {
		return text
	}
	return text + "."
}

func join(separator string, texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), separator)
}
