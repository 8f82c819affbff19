package dialog

import (
	"encoding/json"
	"net/url"
	"strings"
	"time"
)

// Hidden stands for a secure value in everything that is stored or shown.
const Hidden = "[secure]"

// Value is what a variable holds.
type Value struct {
	Text   string // as the caller should read or hear it
	Raw    any    // as conditions see it; Text if nil
	Secret bool   // from a secure entry
	// Amount is Text without its currency, if the value is money.
	Amount string
	// Format, if it is not nil, gives the value in one of the Formats.
	Format func(format string) Value
}

// Formats returns the suffixes that give a variable in another form, as in ${balance.money}.
func Formats() []string { return []string{"money", "date", "time", "start", "end", "spoken", "value"} }

// Values are the variables that an engine adds to the built-in ones.
type Values map[string]Value

// Lookup returns a variable, which may have a format after a dot.
func (values Values) Lookup(name string) (Value, bool) {
	if value, given := values[name]; given {
		return value, true
	}
	base, format, _ := strings.Cut(name, ".")
	if value := values[base]; value.Format != nil {
		return value.Format(format), true
	}
	return Value{}, false
}

// lookupRaw is Lookup for what a program reads. It gives a variable as it is stored, unless its name has a format.
func (values Values) lookupRaw(name string) (Value, bool) {
	base, _, _ := strings.Cut(name, ".")
	if value := values[base]; value.Format != nil {
		return Values{base: value.Format("value")}.Lookup(name)
	}
	return values.Lookup(name)
}

// BuiltinVariables returns the names that every template may use. A template
// may also use context.NAME for any value of the conversation's context.
func BuiltinVariables() []string {
	return []string{"date", "time", "weekday", "caller", "channel", "language"}
}

// Builtin returns the value of a built-in variable or of the context, with
// dates as 2027-03-09 and times as 15:30. Now is in the agent's time zone.
func (s State) Builtin(name string, now time.Time) string {
	switch name {
	case "date":
		return now.Format(time.DateOnly)
	case "time":
		return now.Format("15:04")
	case "weekday":
		return now.Weekday().String()
	case "channel":
		return string(s.Channel)
	case "language":
		return s.Language
	}
	return s.Context[strings.TrimPrefix(name, "context.")]
}

// cutVariable splits a template around its first ${name}. A name holds no braces.
func cutVariable(template string) (before, name, after string, found bool) {
	for at := 0; ; {
		open := strings.Index(template[at:], "${")
		if open < 0 {
			return template, "", "", false
		}
		open += at
		at = open + len("${")
		if length := strings.IndexAny(template[at:], "{}"); length >= 0 && template[at+length] == '}' {
			return template[:open], strings.TrimSpace(template[at : at+length]), template[at+length+1:], true
		}
	}
}

// dollar stands for a dollar sign in a template, so that one can come before a brace.
const dollar = "${$}"

// Literal returns the template that gives a text as it is.
func Literal(text string) string { return strings.ReplaceAll(text, "${", dollar+"{") }

// MaxValue is the most bytes of one value that go into a template.
const MaxValue = 128 << 10

// Fill replaces each ${name} in a template, with at most MaxValue bytes. What it puts in is never read as a template.
func Fill(template string, value func(name string) string) string {
	return fillText(template, func(name, _, _ string) string { return value(name) })
}

// fillText is Fill for values that depend on the template's words before and after them.
func fillText(template string, value func(name, before, after string) string) string {
	return fill(template, value, func(text string) string { return text })
}

func fill(template string, value func(name, before, after string) string, escape func(string) string) string {
	before, name, rest, found := cutVariable(template)
	if !found {
		return template
	}
	var filled strings.Builder
	filled.Grow(len(template))
	for ; found; before, name, rest, found = cutVariable(rest) {
		filled.WriteString(before)
		if name == "$" {
			filled.WriteString(name)
			continue
		}
		text := value(name, before, rest)
		if len(text) > MaxValue {
			text = strings.ToValidUTF8(text[:MaxValue], "")
		}
		filled.WriteString(escape(text))
	}
	filled.WriteString(before)
	return filled.String()
}

// FillURL is Fill for an address: each value stays within its own path segment or query value.
func FillURL(template string, value func(name string) string) string {
	return fill(template, func(name, _, _ string) string { return value(name) }, escapeURL)
}

func escapeURL(text string) string { return strings.ReplaceAll(url.QueryEscape(text), "+", "%20") }

// ReplaceEchoes replaces a value in a server's answer, also where it is still escaped as it was in the request's address or body,
// or has been put in one letter case.
func ReplaceEchoes(text, value, replacement string) string {
	quoted, _ := json.Marshal(value)
	for _, escaped := range []string{escapeURL(value), url.QueryEscape(value), url.PathEscape(value), string(quoted[1 : len(quoted)-1]), value} {
		for _, form := range []string{escaped, strings.ToLower(escaped), strings.ToUpper(escaped)} {
			if form != value {
				text = strings.ReplaceAll(text, form, value)
			}
		}
	}
	return strings.ReplaceAll(text, value, replacement)
}

// Variables returns the names that a template uses.
func Variables(template string) []string {
	var names []string
	Fill(template, func(name string) string {
		names = append(names, name)
		return ""
	})
	return names
}

// RenameVariables returns a template in which each variable has the name that rename gives it.
func RenameVariables(template string, rename func(name string) string) string {
	var renamed strings.Builder
	for {
		before, name, after, found := cutVariable(template)
		renamed.WriteString(before)
		if !found {
			return renamed.String()
		}
		written := template[len(before)+len("${") : len(template)-len(after)]
		renamed.WriteString("${" + strings.Replace(written, name, rename(name), 1))
		template = after
	}
}

// Sole returns the variable's name if the template is one variable and nothing else.
func Sole(template string) (name string, ok bool) {
	if before, name, after, found := cutVariable(template); found && before == "" && after == "" && name != "$" {
		return name, true
	}
	return "", false
}

// MapText returns a copy of a JSON-like value with each of its strings replaced.
func MapText(value any, replace func(string) any) any {
	switch value := value.(type) {
	case string:
		return replace(value)
	case []any:
		list := make([]any, len(value))
		for i, item := range value {
			list[i] = MapText(item, replace)
		}
		return list
	case map[string]any:
		object := make(map[string]any, len(value))
		for key, item := range value {
			object[key] = MapText(item, replace)
		}
		return object
	}
	return value
}
