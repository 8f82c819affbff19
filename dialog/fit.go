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

// fit turns a reply, whose Type is set, into what the conversation's channel can deliver.
func (s *Speaker) fit(r Reply) []Reply {
	channel := s.state.Channel
	switch {
	case r.Type == ComfortReply && channel != Voice:
		return nil
	case r.Type == ComfortReply, r.Continues, r.Voiced, r.Type == AudioReply && channel == Voice && r.WAV != nil:
		return []Reply{r}
	}
	for _, kind := range substitutes(r) {
		if limit, shown := limitsOf(channel, kind); shown && len(limit.broken(r)) == 0 {
			r.Type, r.WAV = kind, nil
			if kind == ListReply && r.Button == "" {
				r.Button = s.phrase("choose", nil)
			}
			return []Reply{r}
		}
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

// PlainText returns all that a reply shows as lines of text, with its choices numbered.
func (r Reply) PlainText() string {
	lines := []string{r.Title, r.Text, r.URL}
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
	for _, field := range r.Fields {
		lines = append(lines, "- "+join(": ", field.Label, strings.Join(field.Options, " / ")))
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
	return join("\n", lines...)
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

// aloud reads a reply out. Addresses are left out, since nobody can follow one by ear.
func (s *Speaker) aloud(r Reply) []Reply {
	var parts []Reply
	say := func(text, stored string) {
		if text != "" {
			parts = append(parts, Reply{Type: TextReply, Text: text, Stored: stored, Fixed: r.Fixed})
		}
	}
	say(sentence(r.Title), "")
	say(r.Text, r.Stored)
	for _, card := range r.Cards {
		say(join(" ", sentence(card.Title), sentence(card.Text)), "")
	}
	for _, field := range r.Fields {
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
