package agentyaml

import (
	"cmp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"trunkline/dialog"
	"trunkline/dialog/importer/bot"
)

// response writes a response that always has something to say, or nothing.
func (w *writer) response(response bot.Response) *yaml.Node {
	response = slices.DeleteFunc(slices.Clone(response), func(v *bot.Version) bool { return w.dropped[v] })
	always := ""
	if conditions := conditionsOf(response); conditions != nil {
		always = conditions[len(conditions)-1]
	}
	first := slices.IndexFunc(response, func(v *bot.Version) bool { return v.When == always })
	general := slices.ContainsFunc(response, func(v *bot.Version) bool { return v.When == always && v.Channel == "" && w.isDefault(v.Language) })
	return oneOrList(each(response, func(v *bot.Version) *yaml.Node {
		written := *v
		if v.When == always {
			written.When = ""
		}
		if !general && first >= 0 && v.Language == response[first].Language && v.Channel == response[first].Channel {
			w.note(v.Place, lostVersion)
			written.Language, written.Channel = "", ""
		}
		return w.own(w.version(written), v, v.Place)
	})...)
}

// conditionsOf returns the conditions of a response that has no version without one, and otherwise nothing.
// The last of them is not written, so whoever says the response must test that any holds.
func conditionsOf(response bot.Response) (conditions []string) {
	for _, v := range response {
		if v.When == "" {
			return nil
		}
		if !slices.Contains(conditions, v.When) {
			conditions = append(conditions, v.When)
		}
	}
	return conditions
}

func (w *writer) isDefault(tag string) bool { return cmp.Or(tag, w.Languages[0]) == w.Languages[0] }

func (w *writer) version(v bot.Version) *yaml.Node {
	if w.isDefault(v.Language) {
		v.Language = ""
	}
	r := replyWriter{w, v.Place}
	scope := []field{{"when", w.expression(v.When, v.Place)}, {"language", text(v.Language)}, {"channel", text(string(v.Channel))}}
	also := list(each(v.Replies[1:], func(reply dialog.Reply) *yaml.Node { return shortest(mapping(r.fields(reply)...), "text") })...)
	return shortest(mapping(slices.Concat(scope, r.fields(v.Replies[0]), []field{{"also", also}})...), "text")
}

// replyWriter writes the replies of the version at a place.
type replyWriter struct {
	*writer
	place string
}

func (r replyWriter) fields(reply dialog.Reply) []field {
	fields := []field{
		{"type", text(reply.Type)}, {"name", text(reply.Name)}, {"title", r.words(reply.Title)}, {"text", r.words(reply.Text)},
		{"url", r.value(reply.URL)}, {"choices", r.choices(reply.Choices)}, {"cards", list(each(reply.Cards, r.card)...)},
	}
	if reply.Data != nil {
		fields = append(fields, field{"data", data(reply.Data)})
	}
	return fields
}

func (r replyWriter) card(card dialog.Card) *yaml.Node {
	return mapping(field{"title", r.words(card.Title)}, field{"text", r.words(card.Text)}, field{"image", r.value(card.Image)},
		field{"url", r.value(card.URL)}, field{"choices", r.choices(card.Choices)})
}

func (r replyWriter) choices(choices []dialog.Choice) *yaml.Node {
	return list(each(choices, func(c dialog.Choice) *yaml.Node {
		return inline(shortest(mapping(field{"title", r.words(c.Title)}, field{"payload", r.value(c.Payload)}, field{"url", r.value(c.URL)}), "title"))
	})...)
}

// words writes a template that a caller reads, and value one that software does.
func (r replyWriter) words(template string) *yaml.Node {
	return r.withVariables(template, r.place, func(name string) string { return "${" + name + r.formats[name] + "}" })
}

func (r replyWriter) value(template string) *yaml.Node {
	return r.withVariables(template, r.place, func(name string) string { return "${" + name + "}" })
}

func (w *writer) expression(source, place string) *yaml.Node {
	node := w.withVariables(source, place, func(name string) string { return name })
	if strings.HasPrefix(source, `"`) || strings.Contains(source, " #") {
		node.Style = yaml.SingleQuotedStyle // it needs quotes, and has double ones in it
	}
	return node
}

// withVariables writes a template or an expression. A variable that nothing sets is taken from the conversation's context.
func (w *writer) withVariables(source, place string, write func(name string) string) *yaml.Node {
	var reads []string
	node := text(bot.Reference.ReplaceAllStringFunc(source, func(reference string) string {
		name, _ := dialog.Sole(reference)
		switch {
		case slices.Contains(dialog.BuiltinVariables(), name):
		case w.given[name]:
			reads = append(reads, name)
		default:
			w.note(place, lostVariable(name))
			name = "context." + name
		}
		return write(name)
	}))
	if reads != nil {
		w.reads[node] = reads
	}
	return node
}
